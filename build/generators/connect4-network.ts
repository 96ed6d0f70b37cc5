// Trains the network that orders the solver's moves, on the solver's own searches:
// npm run script -- build/generators/connect4-network.ts
import { writeFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { mirrored, Position } from '../../src/games/connect4/engine/position.ts';
import { targetBetween } from '../../src/games/connect4/engine/proof.ts';
import { type KernelGlobal, loadSolverKernel } from '../../src/games/connect4/engine/solver-kernel.ts';
import { COLUMNS, ROWS } from '../../src/games/connect4/rules.ts';
import { scoreOfWin } from '../../src/games/connect4/score.ts';
import { drawCarefulLine } from './connect4/careful-line.ts';
import { Network } from './connect4/network.ts';

const OUTPUT = new URL('../../src/games/connect4/engine/network.generated.json', import.meta.url);
/** Each round searches with what the rounds before it learnt, and then learns from the searches of them all. */
const ROUNDS = [
  { nodes: 40e6, steps: 2e6 },
  { nodes: 300e6, steps: 12e6 },
];
const START_DISCS = { least: 11, most: 20 };
/** Searches multiply with each disc, so beyond this many, fewer and fewer of them are kept. */
const ALL_KEPT_DISCS = 16;
const KEPT_SHARE = 0.7;
const RATE = { first: 0.005, last: 0.0002 };
const TABLE_BITS = 16;
const LANE = ROWS + 1;

type Globals = Record<
  'ACTIVE' | 'HIDDEN' | 'INPUTS' | 'UNIT' | 'SAMPLES' | 'SAMPLE_SLOTS' | 'nextSample',
  KernelGlobal
>;

interface Sample {
  readonly own: bigint;
  readonly filled: bigint;
  readonly discs: number;
  readonly target: number;
  /** Negated if the target was missed. */
  readonly nodes: number;
}

const random = new Random(0);
const samples: Sample[] = [];
let nodesSearched = 0;
let unread = 0;

const kernel = loadSolverKernel<Globals & { listInputs(own: bigint, filled: bigint, target: number): number }>(
  (nodes) => {
    nodesSearched += nodes;
    readSamples();
  },
);
kernel.resetTable(TABLE_BITS);
const ring = new BigInt64Array(kernel.memory.buffer, kernel.SAMPLES.value);
const active = new Int32Array(kernel.memory.buffer, kernel.ACTIVE.value);
const weights = new Int16Array(kernel.memory.buffer, kernel.WEIGHTS.value);
const network = new Network(
  { inputs: kernel.INPUTS.value, hidden: kernel.HIDDEN.value, unit: kernel.UNIT.value },
  random,
);

function readSamples(): void {
  for (; unread !== kernel.nextSample.value; unread = (unread + 1) % kernel.SAMPLE_SLOTS.value) {
    const [own, filled, target, nodes] = ring.subarray(4 * unread, 4 * unread + 4);
    const discs = filled.toString(2).replaceAll('0', '').length;
    if (random.below(1000) < 1000 * KEPT_SHARE ** (discs - ALL_KEPT_DISCS))
      samples.push({ own, filled, discs, target: Number(target), nodes: Number(nodes) });
  }
}

function solve({ own, filled, discs }: Position): void {
  for (let lower = -scoreOfWin(discs), upper = scoreOfWin(discs); lower < upper;) {
    const target = targetBetween(lower, upper);
    const bound = kernel.bound(own, filled, target);
    if (bound >= target) lower = bound;
    else upper = bound;
  }
}

/** All inputs but the first two are cells, numbered as the kernel's bits are. */
function mirrorCells(inputs: Int32Array): void {
  for (let index = 2; index < inputs.length; index++) {
    const column = Math.floor(inputs[index] / LANE) % COLUMNS;
    inputs[index] += LANE * (mirrored(column) - column);
  }
}

function train(steps: number): void {
  for (let step = 0; step < steps; step++) {
    const { own, filled, discs, target, nodes } = random.pick(samples);
    const size = kernel.listInputs(own, filled, target);
    const inputs = active.subarray(0, size);
    if (step % 2 === 1) mirrorCells(inputs);
    const lesson = { inputs, mover: discs % 2, isMet: nodes > 0, nodes: Math.abs(nodes) };
    network.learn(lesson, RATE.first + ((RATE.last - RATE.first) * step) / steps);
  }
}

weights.fill(0, 0, network.rounded().length);
for (const { nodes, steps } of ROUNDS) {
  for (nodesSearched = 0; nodesSearched < nodes;) {
    const discs = START_DISCS.least + random.below(START_DISCS.most - START_DISCS.least + 1);
    solve(Position.after(drawCarefulLine(discs, random)));
  }
  train(steps);
  weights.set(network.rounded());
  console.log(`Learnt from ${samples.length} searches. ${Math.round(process.cpuUsage().user / 1e6)} s.`);
  writeFileSync(OUTPUT, `${JSON.stringify({ base64: Buffer.from(network.rounded()).toString('base64') })}\n`);
}
