import { range } from '../../../base/arrays.ts';
import { type Kernel, loadKernel } from '../../search/load-kernel.ts';
import { COUNTS } from './features.ts';
import compiled from './kernel/compiled/wasm.json' with { type: 'json' };
import { spotsOf } from './layout.ts';
import { modelOf } from './model.ts';

export const OTHELLO = { shape: 'square', extent: 8 } as const;
/** The spot of each of the kernel's cells. */
export const SPOTS = spotsOf(OTHELLO);

/** What kernel/index.ts exports. */
interface Exports {
  allocateWeights(bytes: number): number;
  setStage(empties: number, weights: number): void;
  setFirstSlot(lane: number, slot: number): void;
  addCellToPattern(lane: number, cell: number, power: number): void;
  placementsOf(own: bigint, other: bigint): bigint;
  flips(own: bigint, other: bigint, cell: number): bigint;
  valueAtDepth(own: bigint, other: bigint, depth: number, alpha: number, beta: number): number;
  boundOnScore(own: bigint, other: bigint, beta: number, confidence: number): number;
  expectedMove(own: bigint, other: bigint): number;
  provenMove(own: bigint, other: bigint, score: number): number;
  ageEntries(): void;
  forget(): void;
}

export type OthelloKernel = Kernel<Exports>;

/** A new instance of the kernel, with the patterns and weights of the 8 × 8 evaluation. */
export function loadOthelloKernel(spend: (nodes: number) => void): OthelloKernel {
  const kernel = loadKernel<Exports>(compiled, spend);
  const { features, weights } = modelOf(OTHELLO);
  const { firstSlots, firstLinks, links, parameterOfSlot } = features;

  const address = kernel.allocateWeights(weights.length);
  new Int8Array(kernel.memory.buffer).set(weights, address);
  for (const empties of range(SPOTS.length + 1)) {
    kernel.setStage(empties, address + features.stageAt(empties) * parameterOfSlot.length);
  }
  for (const [lane, slot] of firstSlots.subarray(COUNTS).entries()) kernel.setFirstSlot(lane, slot);
  for (const [cell, spot] of SPOTS.entries()) {
    for (let link = firstLinks[spot]; link < firstLinks[spot + 1]; link += 2) {
      kernel.addCellToPattern(links[link] - COUNTS, cell, links[link + 1]);
    }
  }
  return kernel;
}
