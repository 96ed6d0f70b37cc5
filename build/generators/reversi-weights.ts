// Fits Reversi's evaluation by self-play, from zero, and writes it into the engine.
// npm run script -- build/generators/reversi-weights.ts [BOARD...]     (as hex5 or square8; all boards by default)
import { readFileSync, writeFileSync } from 'node:fs';
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { Features } from '../../src/games/reversi/engine/features.ts';
import type { Fit } from '../../src/games/reversi/engine/model.ts';
import { boardName } from '../../src/games/reversi/engine/patterns.ts';
import { type ReversiState, rules } from '../../src/games/reversi/rules.ts';
import { LARGEST_RADIUS, setupSchema, SQUARE_SIZES } from '../../src/games/reversi/setup.ts';
import { fitLogisticSlope, type Outcome } from './logistic.ts';
import { Learner, type Samples } from './reversi/learner.ts';
import { SelfPlay, type Style } from './reversi/self-play.ts';

const OUTPUT = new URL('../../src/games/reversi/engine/weights.generated.json', import.meta.url);
const SEED = 1;

/** Each round plays so many moves with the weights of the last, and then learns from them. */
interface Course extends Style {
  readonly rounds: number;
  readonly moves: number;
}

const FIRST_STEPS: Course = { rounds: 30, moves: 60_000, depth: 1, solvedFrom: 6, slips: 0.08 };
const COURSES: Readonly<Record<string, readonly Course[] | undefined>> = {
  hex5: [FIRST_STEPS, { rounds: 14, moves: 250_000, depth: 2, solvedFrom: 8, slips: 0.06 }],
  square8: [
    FIRST_STEPS,
    { rounds: 30, moves: 250_000, depth: 2, solvedFrom: 10, slips: 0.06 },
    { rounds: 5, moves: 400_000, depth: 3, solvedFrom: 12, slips: 0.05 },
  ],
};
const OTHER_COURSES: readonly Course[] = [
  { rounds: 30, moves: 20_000, depth: 1, solvedFrom: 6, slips: 0.05 },
  { rounds: 4, moves: 50_000, depth: 2, solvedFrom: 8, slips: 0.04 },
];
const CURVE_STYLE: Style = { depth: 2, solvedFrom: 0, slips: 0 };
const CURVE_MOVES = 60_000;

/** TD(λ): a position's target is this share of the next one's, and for the rest its own search's value. */
const LAMBDA = 0.75;

function collect(selfPlay: SelfPlay, features: Features, course: Course): Samples {
  const { board, evaluator } = selfPlay;
  const width = features.firstSlots.length;
  const samples: Samples = { parameters: new Int32Array(course.moves * width), stages: [], targets: [] };
  while (samples.targets.length < course.moves) {
    const plies = selfPlay.play(course);
    let target = board.finalScore();
    for (const { value, empties, isRandom } of plies.toReversed()) {
      board.unmake();
      target = isRandom || empties <= course.solvedFrom ? value : LAMBDA * -target + (1 - LAMBDA) * value;
      if (samples.targets.length === course.moves) continue;
      evaluator.listParameters(samples.parameters, samples.targets.length * width);
      samples.stages.push(features.stageAt(empties));
      samples.targets.push(target);
    }
  }
  return samples;
}

/** For each stage, how steeply an estimate turns into wins in games without slips. */
function fitSlopes(selfPlay: SelfPlay, features: Features): number[] {
  const byStage = range(features.stages).map((): Outcome[] => []);
  for (let moves = 0; moves < CURVE_MOVES;) {
    const plies = selfPlay.play(CURVE_STYLE);
    let result = (Math.sign(selfPlay.board.finalScore()) + 1) / 2;
    for (const { value, empties, isRandom } of plies.toReversed()) {
      selfPlay.board.unmake();
      result = 1 - result;
      if (!isRandom) byStage[features.stageAt(empties)].push({ estimate: value, result });
    }
    moves += plies.length;
  }
  // The random openings leave too few moves of the earliest stage, so it is pooled with the next.
  const earliest = byStage.slice(-2).flat();
  return [...byStage.slice(0, -1), earliest].map((outcomes) => Number(fitLogisticSlope(outcomes).toPrecision(3)));
}

function fit(start: ReversiState): Fit {
  const random = new Random(SEED);
  const features = new Features(start);
  const learner = new Learner(features);
  const selfPlay = (): SelfPlay =>
    new SelfPlay(start, { features, weights: features.spread(learner.rounded()) }, random);
  for (const course of COURSES[boardName(start)] ?? OTHER_COURSES) {
    for (let round = 1; round <= course.rounds; round++) {
      const error = learner.learn(collect(selfPlay(), features, course), random);
      console.log(`${boardName(start)}, depth ${course.depth}, round ${round}: off by ${error.toFixed(2)} discs`);
    }
  }
  return { slopes: fitSlopes(selfPlay(), features), weights: Buffer.from(learner.rounded()).toString('base64') };
}

const starts = [
  ...range(LARGEST_RADIUS).map((index) => ({ radius: index + 1 })),
  ...SQUARE_SIZES.map((size) => ({ size })),
]
  .map((choices) => rules.start(setupSchema.parse(choices)))
  .filter((start) => start.turn !== null);
const names = starts.map(boardName);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no board "${unknown}" to fit. There are: ${names.join(', ')}`);
  process.exit(2);
}

for (const name of chosen) {
  const fitted = fit(starts[names.indexOf(name)]);
  const fits = JSON.parse(readFileSync(OUTPUT, 'utf8')) as Record<string, Fit>;
  writeFileSync(OUTPUT, `${JSON.stringify({ ...fits, [name]: fitted })}\n`);
}
