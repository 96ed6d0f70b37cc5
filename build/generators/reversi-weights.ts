// Trains Reversi's networks by self-play, from nothing, and writes them into the engine.
// npm run script -- build/generators/reversi-weights.ts FOLDER [BOARD...]     (as hex5 or square8; all boards by default)
// Each round is saved in FOLDER, and a later run goes on from there.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import type { Fit } from '../../src/games/reversi/engine/network.ts';
import { boardName } from '../../src/games/reversi/engine/patterns.ts';
import {
  LARGEST_RADIUS,
  outlineOf,
  type ReversiSetup,
  setupSchema,
  SQUARE_SIZES,
} from '../../src/games/reversi/setup.ts';
import { type Round, Training } from './reversi/training.ts';

const OUTPUT = new URL('../../src/games/reversi/engine/weights.generated.json', import.meta.url);

/** So many rounds, through which the rate of learning falls from one value towards another. */
const course = (rounds: number, [from, to]: number[], round: Omit<Round, 'rate'>): Round[] =>
  range(rounds).map((index) => ({ ...round, rate: from + ((to - from) * index) / rounds }));

const FIRST_STEPS = { depth: 1, solvedFrom: 4, slips: 0.02, lambda: 0.95 };
const COURSES: Readonly<Record<string, readonly Round[] | undefined>> = {
  square8: [
    ...course(60, [0.1, 0.1], { ...FIRST_STEPS, moves: 50_000, steps: 2 }),
    ...course(50, [0.1, 0.06], { moves: 250_000, steps: 3, depth: 2, solvedFrom: 10, slips: 0.06, lambda: 0.7 }),
    ...course(40, [0.06, 0], { moves: 250_000, steps: 5, depth: 3, solvedFrom: 11, slips: 0.06, lambda: 0.8 }),
  ],
  hex5: [
    ...course(40, [0.1, 0.1], { ...FIRST_STEPS, moves: 50_000, steps: 2 }),
    ...course(30, [0.1, 0.06], { moves: 150_000, steps: 4, depth: 2, solvedFrom: 9, slips: 0.06, lambda: 0.8 }),
    ...course(40, [0.06, 0], { moves: 250_000, steps: 4, depth: 2, solvedFrom: 10, slips: 0.04, lambda: 0.8 }),
  ],
};
const OTHER_COURSE = [
  ...course(20, [0.1, 0.1], { ...FIRST_STEPS, moves: 10_000, steps: 3 }),
  ...course(10, [0.1, 0], { moves: 25_000, steps: 6, depth: 2, solvedFrom: 6, slips: 0.04, lambda: 0.8 }),
];
const MOST_CURVE_MOVES = 150_000;

function train(setup: ReversiSetup, name: string, file: string): Fit {
  const rounds = COURSES[name] ?? OTHER_COURSE;
  const mostMoves = Math.max(...rounds.map(({ moves }) => moves));
  const training = new Training(setup, mostMoves);
  const { numbers } = training.learner;
  // The saved numbers end with the count of rounds that are done.
  const saved = new Float32Array(numbers.length + 1);
  if (existsSync(file)) {
    new Uint8Array(saved.buffer).set(readFileSync(file));
    numbers.set(saved.subarray(0, -1));
  }
  for (let done = saved[numbers.length]; done < rounds.length;) {
    const error = training.run(rounds[done], new Random(done));
    saved.set(numbers);
    saved[numbers.length] = ++done;
    writeFileSync(`${file}.new`, saved);
    renameSync(`${file}.new`, file);
    console.log(`${name}, round ${done} of ${rounds.length}: off by ${error.toFixed(2)} discs`);
  }
  return training.fit(Math.min(mostMoves, MOST_CURVE_MOVES));
}

// Radius 1 has no games.
const setups = new Map(
  [...range(LARGEST_RADIUS - 1).map((index) => ({ radius: index + 2 })), ...SQUARE_SIZES.map((size) => ({ size }))]
    .map((choices) => setupSchema.parse(choices))
    .map((setup) => [boardName(outlineOf(setup)), setup]),
);
const [folder, ...chosen] = process.argv.slice(2);
if (!folder || chosen.some((name) => !setups.has(name))) {
  console.error(`Name a folder to save the rounds in, and any of these boards: ${[...setups.keys()].join(', ')}`);
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
for (const [name, setup] of setups) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const fit = train(setup, name, join(folder, `${name}.bin`));
  const fits = JSON.parse(readFileSync(OUTPUT, 'utf8')) as Record<string, Fit>;
  writeFileSync(OUTPUT, `${JSON.stringify({ ...fits, [name]: fit })}\n`);
}
