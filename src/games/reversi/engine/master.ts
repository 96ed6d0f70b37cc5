import type { Solution, SearchContext } from '../../engine.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { ReversiState } from '../rules.ts';
import { estimateMoves } from './estimates.ts';
import { discsOf } from './kernel.ts';
import { emptiesOf, legalCells, moveAt, PASS_CELL } from './layout.ts';
import { bestScore } from './scores.ts';
import { depthBeforeSolving, isWorthSolving, paceOf, type Search } from './search.ts';

const SHARE_BEFORE_SOLVING = 0.25;
const DEEPEST_GUESS = 12;

/** The best move that can be found by the deadline: by estimates, and then by solving if the end is in reach. */
export function masterMove(state: ReversiState, { random, deadline }: SearchContext, search: Search): string {
  const isSolving = isWorthSolving(state, deadline);
  search.from(state).until(isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline);
  // A pass comes last, so that it is played only when it is better than every placement.
  const isPass = (cell: number): number => Number(cell === PASS_CELL);
  const candidates = random.shuffled(search.rootMoves()).sort((a, b) => isPass(a) - isPass(b));
  const deepest = Math.min(MAX_DEPTH, isSolving ? depthBeforeSolving(state) : 2 * emptiesOf(state));
  const likeliest = bestInTime(search, candidates, deepest);
  if (!isSolving) return moveAt(state, likeliest);

  // The first question is whether any move wins. The margin comes after, as far as time allows.
  const cells = [...new Set([likeliest, ...candidates, ...legalCells(state)])];
  unlessOutOfTime(() => bestScore(search.until(deadline), cells, 1, paceOf(state).confidences));
  return moveAt(state, cells[0]);
}

export function solve(state: ReversiState, deadline: Deadline, search: Search): Result<Solution> {
  const depth = Math.min(DEEPEST_GUESS, depthBeforeSolving(state));
  const estimates = estimateMoves(
    search.from(state).afresh(),
    legalCells(state),
    deadline.share(SHARE_BEFORE_SOLVING),
    depth,
  );
  const cells = estimates.map(({ cell }) => cell);
  const guess = Math.round(discsOf(estimates[0].value)) | 0;
  const score = unlessOutOfTime(() => bestScore(search.until(deadline), cells, guess, paceOf(state).confidences));
  if (score === null) return failure('solve-out-of-time');
  return ok({ score, best: moveAt(state, cells[0]) });
}
