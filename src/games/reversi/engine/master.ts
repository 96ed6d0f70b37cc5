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
import { bestScore } from './scores.ts';
import { depthBeforeSolving, isWorthSolving, type Searches } from './searches.ts';

const SHARE_BEFORE_SOLVING = 0.25;
const DEEPEST_GUESS = 12;

/** The best move that can be found by the deadline: by estimates, and then by solving if the end is in reach. */
export function masterMove(state: ReversiState, { random, deadline }: SearchContext, searches: Searches): string {
  const board = new Board(state);
  const isSolving = isWorthSolving(searches, board, deadline);
  const search = searches.from(state, isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline);
  // A pass comes last, so that it is played only when it is better than every placement.
  const isPass = (spot: number): number => Number(spot === PASS_SPOT);
  const candidates = random.shuffled(search.rootMoves()).sort((a, b) => isPass(a) - isPass(b));
  const deepest = Math.min(MAX_DEPTH, isSolving ? depthBeforeSolving(searches, board) : 2 * board.empties());
  const likeliest = bestInTime(search, candidates, deepest);
  if (!isSolving) return moveAt(state, likeliest);

  // The first question is whether any move wins. The margin comes after, as far as time allows.
  const spots = [...new Set([likeliest, ...candidates, ...legalSpots(state)])];
  unlessOutOfTime(() => bestScore(searches.from(state, deadline), spots, 1, searches.confidences));
  return moveAt(state, spots[0]);
}

export function solve(state: ReversiState, deadline: Deadline, searches: Searches): Result<Solution> {
  searches.forget();
  const depth = Math.min(DEEPEST_GUESS, depthBeforeSolving(searches, new Board(state)));
  const estimates = estimateMoves(state, deadline.share(SHARE_BEFORE_SOLVING), searches, depth);
  const spots = estimates.map(({ spot }) => spot);
  const guess = Math.round(discsOf(estimates[0].value)) | 0;
  const score = unlessOutOfTime(() => bestScore(searches.from(state, deadline), spots, guess, searches.confidences));
  if (score === null) return failure('solve-out-of-time');
  return ok({ score, best: moveAt(state, spots[0]) });
}
