// Fits the evaluation of Connect 4, and its curve of winning chances, by self-play:
// npm run script -- build/generators/connect4-weights.ts
import { writeFileSync } from 'node:fs';
import {
  type Evaluation,
  evaluationOf,
  NO_FEATURE,
  numberFeatures,
  TEMPO,
} from '../../src/games/connect4/engine/evaluation.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { Connect4Board, SCORE_UNIT } from '../../src/games/connect4/engine/search-board.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { COLUMN_NAMES, type Connect4State } from '../../src/games/connect4/rules.ts';
import { range } from '../../src/base/arrays.ts';
import { playMove } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { AlphaBeta } from '../../src/games/search/alpha-beta.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { bestAtDepth } from '../../src/games/search/root.ts';
import { LeastSquares } from './least-squares.ts';
import { fitLogisticSlope } from './logistic.ts';

const OUTPUT = new URL('../../src/games/connect4/engine/fitted.generated.json', import.meta.url);
const GAMES_BY_ROUND = [3000, 6000, 24_000];
const TRAINING_DEPTH = 4;
const RIDGE = 100;
const WON = 1000;
const CURVE_GAMES = 800;
const CURVE_DEPTH = 8;
/** Half the moves of a game's opening are random. It is this long at most. */
const LONGEST_OPENING = 24;
/** From here on the solver tells how the game would end. */
const SOLVED_DISCS = 20;

const NEVER = new Deadline(Infinity);
const FEATURES = numberFeatures();
const WEIGHT_COUNT = Math.max(...FEATURES) + 1;
const ZEROS = range(WEIGHT_COUNT).fill(0);
const random = new Random(0);
const solver = new Solver(18);

interface Turn {
  readonly board: Connect4Board;
  /** What the search made of the position, and how the game ended: both for the side to move. */
  readonly value: number;
  readonly outcome: number;
}

/** The turns of one game that follow its opening. */
function selfPlay(evaluation: Evaluation, depth: number): Turn[] {
  const opening = random.below(LONGEST_OPENING);
  const turns: Omit<Turn, 'outcome'>[] = [];
  for (let state: Connect4State = connect4.rules.start({}); ;) {
    const position = Position.of(state);
    const board = new Connect4Board(state, evaluation);
    const search = new AlphaBeta(board, NEVER);
    const isOpening = position.discs < opening;
    const safe = position.safeColumns();
    const isWhim = isOpening && safe.length > 0 && random.below(2) === 0;
    const column = isWhim ? random.pick(safe) : bestAtDepth(search, isOpening ? TRAINING_DEPTH : depth, random);
    if (!isOpening) turns.push({ board, value: search.valueOf(column, depth) });
    if (safe.length === 0 || (!isOpening && position.discs >= SOLVED_DISCS) || position.wins().length > 0) {
      const proof = new Proof(solver, position);
      proof.findOutcome(NEVER);
      const outcome = Math.sign(proof.lower);
      return turns.map((turn) => ({ ...turn, outcome: turn.board.turn() === state.turn ? outcome : -outcome }));
    }
    state = unwrap(playMove(connect4, state, COLUMN_NAMES[column])).state;
  }
}

/** Positions where the search sees the end need no evaluation. */
const undecidedTurns = (evaluation: Evaluation, depth: number): Turn[] =>
  selfPlay(evaluation, depth).filter(({ value }) => Math.abs(value) < SCORE_UNIT);

function fitWeights(games: number, evaluation: Evaluation): number[] {
  const regression = new LeastSquares(WEIGHT_COUNT, RIDGE);
  for (let game = 0; game < games; game++) {
    // The turns of one game say much the same, so a few of them will do.
    for (const { board, outcome } of random.shuffled(undecidedTurns(evaluation, TRAINING_DEPTH)).slice(0, 4)) {
      const sign = board.turn() === 0 ? 1 : -1;
      const inputs = ZEROS.slice();
      inputs[TEMPO] = sign;
      for (const line of board.lines) if (FEATURES[line] !== NO_FEATURE) inputs[FEATURES[line]]++;
      regression.add(inputs, sign * outcome * WON);
    }
  }
  return regression.solve().map(Math.round);
}

function fitSlope(evaluation: Evaluation): number {
  const turns = range(CURVE_GAMES).flatMap(() => undecidedTurns(evaluation, CURVE_DEPTH));
  const slope = fitLogisticSlope(
    turns.map(({ value, outcome }) => ({ estimate: value / WON, result: (1 + outcome) / 2 })),
  );
  return Number((slope / WON).toPrecision(3));
}

let weights = ZEROS;
for (const games of GAMES_BY_ROUND) {
  weights = fitWeights(games, evaluationOf(weights));
  console.log(`Fitted ${WEIGHT_COUNT} weights on ${games} games.`);
}
const slope = fitSlope(evaluationOf(weights));
console.log(`Fitted the slope of the curve, ${slope}, on ${CURVE_GAMES} games.`);
writeFileSync(OUTPUT, `${JSON.stringify({ slope, weights })}\n`);
