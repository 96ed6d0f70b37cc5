// Fits Master's evaluation of Filler, and its curve of winning chances, by self-play:
// npm run script -- build/generators/filler-weights.ts
import { writeFileSync } from 'node:fs';
import { range } from '../../src/base/arrays.ts';
import { Board, type Weights } from '../../src/games/filler/engine/board.ts';
import { spreadOf } from '../../src/games/filler/engine/chances.ts';
import type { FillerState } from '../../src/games/filler/state.ts';
import { selfPlay } from './filler/self-play.ts';
import { LeastSquares } from './least-squares.ts';
import { fitLogisticSlope } from './logistic.ts';

const OUTPUT = new URL('../../src/games/filler/engine/fitted.generated.json', import.meta.url);
const GAMES_BY_ROUND = [400, 600, 1600];
const TRAINING = { depth: 4, whims: 0.1 };
/** A position's target is its search's estimate, blended with this much of the next position's target. */
const LAMBDA = 0.8;
const RIDGE = 10;
const CURVE_GAMES = 300;
const CURVE = { depth: 6, whims: 0 };

/** As kernel/evaluation.ts numbers them. */
const FEATURE_COUNT = 80;
const [OWN_NEARER, OTHER_NEARER] = [2, 7];
const ZEROS = range(FEATURE_COUNT).map(() => 0);
/** The first round has nothing fitted yet, and plays for the cells that are nearer to a blob. */
const FIRST_WEIGHTS: Weights = { closed: ZEROS.with(OWN_NEARER, 0.8).with(OTHER_NEARER, -0.8), opening: ZEROS };

/** Far from the seeds that the benchmarks play. */
let nextSeed = 1_000_000;

const rounded = (value: number): number => Number(value.toFixed(3));

const unweighted = new Board({ closed: ZEROS, opening: ZEROS });

/** The evaluation is linear in its weights, so raising one of them from 0 to 1 shows what it multiplies. */
function featuresOf(state: FillerState): { settled: number; inputs: number[] } {
  const settled = unweighted.setUp(state).evaluate();
  const probe = (feature: number, closed: number, opening: number): number => {
    unweighted.setWeight(feature, closed, opening);
    const input = unweighted.evaluate() - settled;
    unweighted.setWeight(feature, 0, 0);
    return input;
  };
  const counts = range(FEATURE_COUNT).map((feature) => probe(feature, 1, 0));
  return { settled, inputs: [...counts, ...counts.map((count, feature) => count && probe(feature, 0, 1))] };
}

function fitWeights(games: number, board: Board): Weights {
  const regression = new LeastSquares(2 * FEATURE_COUNT, RIDGE);
  for (let game = 0; game < games; game++) {
    const { turns, lead } = selfPlay(board, nextSeed++, TRAINING);
    let target = lead;
    for (const { state, score, isWhim } of turns.reverse()) {
      const sign = state.turn === 0 ? 1 : -1;
      target = isWhim ? sign * score : (1 - LAMBDA) * sign * score + LAMBDA * target;
      const { settled, inputs } = featuresOf(state);
      regression.add(inputs, sign * target - settled);
    }
  }
  const weights = regression.solve().map(rounded);
  return { closed: weights.slice(0, FEATURE_COUNT), opening: weights.slice(FEATURE_COUNT) };
}

function fitSlope(board: Board): number {
  const outcomes = range(CURVE_GAMES).flatMap(() => {
    const { turns, lead } = selfPlay(board, nextSeed++, CURVE);
    return turns.map(({ state, score }) => ({
      estimate: score / spreadOf(board.setUp(state), state),
      result: (1 + Math.sign(state.turn === 0 ? lead : -lead)) / 2,
    }));
  });
  return rounded(fitLogisticSlope(outcomes));
}

let weights = FIRST_WEIGHTS;
for (const games of GAMES_BY_ROUND) {
  weights = fitWeights(games, new Board(weights));
  console.log(`Fitted the weights on ${games} games.`);
}
const slope = fitSlope(new Board(weights));
console.log(`Fitted the slope of the curve, ${slope}, on ${CURVE_GAMES} games.`);
writeFileSync(OUTPUT, `${JSON.stringify({ slope, weights })}\n`);
