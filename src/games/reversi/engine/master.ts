import type { Solution, SearchContext } from '../../engine.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { ReversiState } from '../rules.ts';
import { estimateMoves } from './estimates.ts';
import { Board } from './board.ts';
import { legalSpots, moveAt, PASS_SPOT } from './layout.ts';
import { discsOf } from './search-board.ts';
import { depthBeforeSolving, isWorthSolving, searchOf, solverOf } from './searches.ts';
import type { Tables } from './tables.ts';

const SHARE_BEFORE_SOLVING = 0.25;
const DEEPEST_GUESS = 12;

/** The best move that can be found by the deadline: by estimates, and then by solving if the end is in reach. */
export function masterMove(state: ReversiState, { random, deadline }: SearchContext, tables: Tables): string {
  const board = new Board(state);
  const isSolving = isWorthSolving(board, deadline);
  const search = searchOf(state, isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline, tables.estimates);
  // A pass comes last, so that it is played only when it is better than every placement.
  const isPass = (spot: number): number => Number(spot === PASS_SPOT);
  const candidates = random.shuffled(search.rootMoves()).sort((a, b) => isPass(a) - isPass(b));
  const deepest = Math.min(MAX_DEPTH, isSolving ? depthBeforeSolving(board) : 2 * board.empties());
  const likeliest = bestInTime(search, candidates, deepest);
  if (!isSolving) return moveAt(state, likeliest);

  // The first question is whether any move wins. The margin comes after, as far as time allows.
  const spots = [...new Set([likeliest, ...candidates, ...legalSpots(state)])];
  unlessOutOfTime(() => solverOf(state, deadline, tables.proofs).bestScore(spots, 1));
  return moveAt(state, spots[0]);
}

export function solve(state: ReversiState, deadline: Deadline, tables: Tables): Result<Solution> {
  const depth = Math.min(DEEPEST_GUESS, depthBeforeSolving(new Board(state)));
  const estimates = estimateMoves(state, deadline.share(SHARE_BEFORE_SOLVING), tables.estimates, depth);
  const spots = estimates.map(({ spot }) => spot);
  const guess = Math.round(discsOf(estimates[0].value)) | 0;
  const score = unlessOutOfTime(() => solverOf(state, deadline, tables.proofs).bestScore(spots, guess));
  if (score === null) return failure('solve-out-of-time');
  return ok({ score, best: moveAt(state, spots[0]) });
}
