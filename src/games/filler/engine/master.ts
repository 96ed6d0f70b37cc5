import type { Solution, SearchContext } from '../../engine.ts';
import { Random } from '../../../base/random.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { TranspositionTable } from '../../search/transposition-table.ts';
import type { FillerState } from '../state.ts';
import { Board } from './board.ts';
import { estimateMoves, fullSearch, THINKING_SHARE } from './estimates.ts';
import { greediestFirst } from './levels.ts';
import { isEndInReach, Proof, proveBest } from './proof.ts';
import { Solver } from './solver.ts';
import type { Tables } from './tables.ts';

const GUESSING_DEPTH = 7;
const GUESSING_SHARE = 0.1;
const SOLVING_SHARE = 0.75;

/** A blank proof for each move, the likeliest first, and a guess at the best one's margin. */
function prepare(
  state: FillerState,
  { random, deadline }: SearchContext,
  table: TranspositionTable,
): [Proof[], number] {
  const estimates = estimateMoves(state, { random, deadline: deadline.share(GUESSING_SHARE) }, table, GUESSING_DEPTH);
  const solver = new Solver(new Board(state), deadline, table);
  return [estimates.map(({ move }) => new Proof(solver, move)), estimates[0].score];
}

export function solve(state: FillerState, deadline: Deadline, tables: Tables): Result<Solution> {
  if (new Board(state).isChanceInPlay()) return failure('solve-chance-in-play');
  const best = unlessOutOfTime(() =>
    proveBest(...prepare(state, { random: new Random(0), deadline }, tables.emptied())),
  );
  return best ? ok({ score: best.lower, best: String(best.move) }) : failure('out-of-time');
}

/** Those of `moves` that the solver leaves worth a search: just one, if it proves that one best, or a win. */
function sift(state: FillerState, moves: number[], context: SearchContext, table: TranspositionTable): number[] {
  const [proofs, guess] = prepare(state, context, table);
  const best = unlessOutOfTime(() => proveBest(proofs, guess));
  if (best) {
    // Of equal moves it takes the one that captures most, which hastens the end.
    const inOrder = proofs.toSorted((a, b) => moves.indexOf(a.move) - moves.indexOf(b.move));
    return [(unlessOutOfTime(() => inOrder.find((proof) => proof.reaches(best.lower))) ?? best).move];
  }
  const [surest] = proofs.toSorted((a, b) => b.lower - a.lower);
  if (surest.lower > 0) return [surest.move];
  const hopeful = proofs.filter(({ upper }) => upper >= 0).map(({ move }) => move);
  return hopeful.length > 0 ? hopeful : moves;
}

export function masterMove(state: FillerState, { random, deadline: latest }: SearchContext, tables: Tables): number {
  const deadline = latest.share(THINKING_SHARE);
  const table = tables.emptied();
  const board = new Board(state);
  const moves = greediestFirst(board, random);
  const candidates = isEndInReach(board, deadline)
    ? sift(state, moves, { random, deadline: deadline.share(SOLVING_SHARE) }, table)
    : moves;
  return bestInTime(fullSearch(board, { random, deadline }, table), candidates);
}
