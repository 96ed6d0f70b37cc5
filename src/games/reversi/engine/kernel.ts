// The host's side of kernel/: how a network and a position get into it.
import { type Kernel, loadKernel } from '../../search/load-kernel.ts';
import { geometryOf, type Outline } from '../geometry.ts';
import { PASSES_THAT_END, type ReversiState } from '../rules.ts';
import compiled from './kernel/compiled/wasm.json' with { type: 'json' };
import { liveCells, PASS_CELL } from './layout.ts';
import { type Network, stagesOf, UNITS } from './network.ts';

/** What a disc is worth in the kernel's estimates. */
export const DISC = 32;
/** Above any value. */
export const INFINITE = 30_000;
/** Added to the value of a finished game, so that a sure win beats any estimate. */
const WON = 20_000;

export const isDecided = (value: number): boolean => Math.abs(value) > WON / 2;

/** A value of the search, in discs. */
export const discsOf = (value: number): number => (isDecided(value) ? value - Math.sign(value) * WON : value) / DISC;

const MOST_LANES = 144;
/** ProbCut's margin, in the network's `spreads`. */
const CUT_SPREADS = 1.25;

/** An address in the kernel. A position lasts until another move is played from its parent. */
export type Position = number;

type Address = WebAssembly.Global<'i32'>;

/** What kernel/index.ts exports. */
interface Exports {
  readonly POWERS: Address;
  readonly ORIGINS: Address;
  readonly HEADS: Address;
  readonly WEIGHTS: Address;
  readonly PICKED: Address;
  readonly CUT_MARGINS: Address;
  readonly root: Address;
  setScope(lanes: number, cells: number): void;
  clearRoot(rows: number, isSquare: boolean, passesFreely: boolean, passesLeft: number): void;
  addCell(cell: number, row: number, column: number, disc: number): void;
  play(position: Position, cell: number): Position;
  isOver(position: Position): 0 | 1;
  scoreAsItStands(position: Position): number;
  emptiesOf(position: Position): number;
  mobilityOf(position: Position): number;
  placementOf(position: Position, index: number): number;
  valueAtDepth(position: Position, depth: number, alpha: number, beta: number): number;
  bestOf(position: Position): number;
  expectedMove(position: Position): number;
  boundOnScore(position: Position, beta: number, confidence: number): number;
  provenMove(position: Position, score: number): number;
  ageEntries(): void;
  forget(): void;
  allocate(bytes: number): number;
  pickWeightsOf(position: Position): void;
  learn(
    sample: number,
    end: number,
    target: number,
    weights: number,
    experience: number,
    head: number,
    rate: number,
  ): number;
}

export type ReversiKernel = Kernel<Exports>;

export const loadReversiKernel = (spend: (nodes: number) => void): ReversiKernel =>
  loadKernel<Exports>(compiled, spend);

/** Lays the weights out by slot, as the kernel looks them up. One more slot stays at 0, for the spare lanes. */
function installWeights({ memory, WEIGHTS }: ReversiKernel, { inputs: { parameterOfSlot }, weights }: Network): void {
  const words = UNITS / Int32Array.BYTES_PER_ELEMENT;
  const from = new Int32Array(weights.buffer);
  const to = new Int32Array(memory.buffer, WEIGHTS.value, words * (parameterOfSlot.length + 1)).fill(0, -words);
  for (let slot = 0; slot < parameterOfSlot.length; slot++) {
    for (let word = 0; word < words; word++) to[words * slot + word] = from[words * parameterOfSlot[slot] + word];
  }
}

/** Readies the kernel for another board, or other weights. */
export function install(kernel: ReversiKernel, outline: Outline, network: Network): void {
  const { buffer } = kernel.memory;
  const { features, parameterOfSlot } = network.inputs;
  const powers = new Int16Array(buffer, kernel.POWERS.value, PASS_CELL * MOST_LANES).fill(0);
  const origins = new Int32Array(buffer, kernel.ORIGINS.value, MOST_LANES);
  origins.fill(kernel.WEIGHTS.value + UNITS * parameterOfSlot.length);
  for (const [lane, feature] of features.entries()) {
    origins[lane] = kernel.WEIGHTS.value + UNITS * feature.origin;
    for (const [cell, power] of feature.powers) powers[cell * MOST_LANES + lane] = power;
  }
  const stages = stagesOf(outline);
  new Int16Array(buffer, kernel.HEADS.value).set(stages.flatMap((stage) => network.heads[stage]));
  new Int32Array(buffer, kernel.CUT_MARGINS.value).set(
    stages.map((stage) => CUT_SPREADS * DISC * network.spreads[stage]),
  );
  installWeights(kernel, network);
  kernel.forget();
}

/** Makes `state` the kernel's root, from which all other positions are played. Its board's network must be installed. */
export function setRoot(kernel: ReversiKernel, state: ReversiState, { inputs }: Network): Position {
  const { places, rows } = geometryOf(state);
  const cells = liveCells(state);
  const offset = state.shape === 'hex' ? state.extent : 0;
  kernel.setScope(inputs.features.length, cells.length);
  // The kernel has no use for more than two passes left, once a move has been played from here.
  kernel.clearRoot(
    rows.length,
    offset === 0,
    state.passing === 'free',
    Math.min(3, PASSES_THAT_END - state.passesInARow),
  );
  for (const cell of cells) {
    const owner = state.cells[cell];
    kernel.addCell(
      cell,
      places[cell].r + offset,
      places[cell].q + offset,
      owner === null ? 0 : owner === state.turn ? 1 : -1,
    );
  }
  return kernel.root.value;
}
