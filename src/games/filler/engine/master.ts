import type { Solution, SearchContext } from '../../engine.ts';
import { Random } from '../../../base/random.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { Table } from '../../search/table.ts';
import type { FillerState } from '../state.ts';
import { Board } from './board.ts';
import { estimate, fullSearch, THINKING_SHARE } from './estimates.ts';
import { greediestFirst } from './levels.ts';
import { isEndInReach, Proof, proveBest } from './proofs.ts';
import { Solver } from './solver.ts';
import { emptyTable } from './table.ts';

const GUESSING_DEPTH = 7;
const GUESSING_SHARE = 0.1;
const SOLVING_SHARE = 0.75;

/** A blank proof for each move, the likeliest first, and a guess at the best one's margin. */
function prepare(state: FillerState, { random, deadline }: SearchContext, table: Table): [Proof[], number] {
  const estimates = estimate(state, { random, deadline: deadline.share(GUESSING_SHARE) }, table, GUESSING_DEPTH);
  const solver = new Solver(new Board(state), deadline, table);
  return [estimates.map(({ move }) => new Proof(solver, move)), estimates[0].score];
}

export function solve(state: FillerState, deadline: Deadline): Result<Solution> {
  if (new Board(state).isChanceInPlay()) return failure('Chance is still in play: a bomb or a shuffle is left.');
  const best = unlessOutOfTime(() => proveBest(...prepare(state, { random: new Random(0), deadline }, emptyTable())));
  return best ? ok({ score: best.least, best: String(best.move) }) : failure('Time ran out.');
}

/** Those of `moves` that the solver leaves worth a search: just one, if it proves that one best, or a win. */
function sift(state: FillerState, moves: number[], thinking: SearchContext, table: Table): number[] {
  const [proofs, guess] = prepare(state, thinking, table);
  const best = unlessOutOfTime(() => proveBest(proofs, guess));
  if (best) {
    // Of equal moves it takes the one that captures most, which hastens the end.
    const inOrder = proofs.toSorted((a, b) => moves.indexOf(a.move) - moves.indexOf(b.move));
    return [(unlessOutOfTime(() => inOrder.find((proof) => proof.reaches(best.least))) ?? best).move];
  }
  const [surest] = proofs.toSorted((a, b) => b.least - a.least);
  if (surest.least > 0) return [surest.move];
  const hopeful = proofs.filter(({ most }) => most >= 0).map(({ move }) => move);
  return hopeful.length > 0 ? hopeful : moves;
}

export function masterMove(state: FillerState, { random, deadline: latest }: SearchContext): number {
  const deadline = latest.share(THINKING_SHARE);
  const table = emptyTable();
  const board = new Board(state);
  const moves = greediestFirst(board, random);
  const candidates = isEndInReach(board, deadline)
    ? sift(state, moves, { random, deadline: deadline.share(SOLVING_SHARE) }, table)
    : moves;
  return bestInTime(fullSearch(board, { random, deadline }, table), candidates);
}
