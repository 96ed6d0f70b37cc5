import type { Solution, SearchContext } from '../../engine.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { ReversiState } from '../rules.ts';
import { estimateMoves } from './analyse.ts';
import { Board } from './board.ts';
import { legalSpots, moveAt, PASS_SPOT } from './layout.ts';
import { discsOf } from './midgame.ts';
import { depthBeforeSolving, estimatesTable, isWorthSolving, searchOf, solverOf } from './searches.ts';

const SHARE_BEFORE_SOLVING = 0.25;
const DEEPEST_GUESS = 12;

/** The best move that can be found by the deadline: by estimates, and then by solving if the end is in reach. */
export function masterMove(state: ReversiState, { random, deadline }: SearchContext): string {
  const board = new Board(state);
  const isSolving = isWorthSolving(board, deadline);
  const search = searchOf(state, isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline, estimatesTable());
  // A pass comes last, so that it is played only when it is better than every placement.
  const isPass = (spot: number): number => Number(spot === PASS_SPOT);
  const candidates = random.shuffled(search.rootMoves()).sort((a, b) => isPass(a) - isPass(b));
  const deepest = Math.min(MAX_DEPTH, isSolving ? depthBeforeSolving(board) : 2 * board.empties());
  const likeliest = bestInTime(search, candidates, deepest);
  if (!isSolving) return moveAt(state, likeliest);

  // The first question is whether any move wins. The margin comes after, as far as time allows.
  const spots = [...new Set([likeliest, ...candidates, ...legalSpots(state)])];
  unlessOutOfTime(() => solverOf(state, deadline).bestScore(spots, 1));
  return moveAt(state, spots[0]);
}

export function solve(state: ReversiState, deadline: Deadline): Result<Solution> {
  const depth = Math.min(DEEPEST_GUESS, depthBeforeSolving(new Board(state)));
  const estimates = estimateMoves(state, deadline.share(SHARE_BEFORE_SOLVING), depth);
  const spots = estimates.map(({ spot }) => spot);
  const guess = Math.round(discsOf(estimates[0].value)) | 0;
  const score = unlessOutOfTime(() => solverOf(state, deadline).bestScore(spots, guess));
  if (score === null) return failure('Time ran out before the position was solved.');
  return ok({ score, best: moveAt(state, spots[0]) });
}
