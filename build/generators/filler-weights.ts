// Fits Master's evaluation of Filler, and its curve of winning chances, by self-play:
// npm run script -- build/generators/filler-weights.ts
import { writeFileSync } from 'node:fs';
import { spreadOf } from '../../src/games/filler/engine/chances.ts';
import { byFeatures, byTerritory, type Weights } from '../../src/games/filler/engine/evaluation.ts';
import { FEATURE_COUNT, Features } from '../../src/games/filler/engine/features.ts';
import { range } from '../../src/base/arrays.ts';
import { selfPlay, type Style } from './filler/self-play.ts';
import { LeastSquares } from './least-squares.ts';
import { fitLogisticSlope } from './logistic.ts';

const OUTPUT = new URL('../../src/games/filler/engine/fitted.generated.json', import.meta.url);
const GAMES_BY_ROUND = [400, 600, 1600];
/** The first round has no weights yet, and plays by territory at this many points a cell. */
const FIRST_CELL_WORTH = 0.8;
const TRAINING = { depth: 4, whims: 0.1 };
/** A position's target is its search's estimate, blended with this much of the next position's target. */
const LAMBDA = 0.8;
const RIDGE = 10;
const CURVE_GAMES = 300;
const CURVE = { depth: 6, whims: 0 };

/** Far from the seeds that the benchmarks play. */
let nextSeed = 1_000_000;

const rounded = (value: number): number => Number(value.toFixed(3));

function fitWeights(games: number, style: Style): Weights {
  const regression = new LeastSquares(2 * FEATURE_COUNT, RIDGE);
  for (let game = 0; game < games; game++) {
    const { turns, lead } = selfPlay(nextSeed++, style);
    let target = lead;
    for (const { board, score, isWhim } of turns.reverse()) {
      const sign = board.position.turn === 0 ? 1 : -1;
      target = isWhim ? sign * score : (1 - LAMBDA) * sign * score + LAMBDA * target;
      const features = new Features(board);
      features.measure();
      const counts = [...features.counts];
      const inputs = [...counts, ...counts.map((count) => count * features.openness)];
      regression.add(inputs, sign * target - features.settled);
    }
  }
  const weights = regression.solve().map(rounded);
  return { closed: weights.slice(0, FEATURE_COUNT), opening: weights.slice(FEATURE_COUNT) };
}

function fitSlope(style: Style): number {
  const outcomes = range(CURVE_GAMES).flatMap(() => {
    const { turns, lead } = selfPlay(nextSeed++, style);
    return turns.map(({ board, score }) => ({
      estimate: score / spreadOf(board),
      result: (1 + Math.sign(board.position.turn === 0 ? lead : -lead)) / 2,
    }));
  });
  return rounded(fitLogisticSlope(outcomes));
}

let evaluationOf: Style['evaluationOf'] = (board) => byTerritory(board, FIRST_CELL_WORTH);
let weights: Weights | undefined;
for (const games of GAMES_BY_ROUND) {
  const fitted = fitWeights(games, { ...TRAINING, evaluationOf });
  evaluationOf = (board) => byFeatures(board, fitted);
  weights = fitted;
  console.log(`Fitted the weights on ${games} games.`);
}
const slope = fitSlope({ ...CURVE, evaluationOf });
console.log(`Fitted the slope of the curve, ${slope}, on ${CURVE_GAMES} games.`);
writeFileSync(OUTPUT, `${JSON.stringify({ slope, weights })}\n`);
