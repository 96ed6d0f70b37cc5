import { Random } from '../../../base/random.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import type { SearchContext, Solution } from '../../engine.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { FillerState } from '../state.ts';
import type { Board } from './board.ts';
import { estimateMoves, THINKING_SHARE } from './estimates.ts';
import { greediestFirst } from './levels.ts';
import { isChanceInPlay, isEndInReach, Proof, proveBest } from './proof.ts';

const GUESSING_DEPTH = 9;
const GUESSING_SHARE = 0.1;
const SOLVING_SHARE = 0.75;

/** A blank proof for each move, the likeliest first, and a guess at the best one's margin. */
function prepare(board: Board, { random, deadline }: SearchContext): [Proof[], number] {
  const estimates = estimateMoves(board, { random, deadline: deadline.share(GUESSING_SHARE) }, GUESSING_DEPTH);
  return [estimates.map(({ move }) => new Proof(board, move, deadline)), estimates[0].score];
}

export function solve(board: Board, state: FillerState, deadline: Deadline): Result<Solution> {
  if (isChanceInPlay(state)) return failure('solve-chance-in-play');
  const best = unlessOutOfTime(() => proveBest(...prepare(board.setUp(state), { random: new Random(0), deadline })));
  return best ? ok({ score: best.lower, best: String(best.move) }) : failure('out-of-time');
}

/** Those of `moves` that the solver leaves worth a search: just one, if it proves that one best, or a win. */
function sift(board: Board, moves: number[], context: SearchContext): number[] {
  const [proofs, guess] = prepare(board, context);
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

export function masterMove(board: Board, state: FillerState, { random, deadline: latest }: SearchContext): number {
  const deadline = latest.share(THINKING_SHARE);
  const moves = greediestFirst(board.setUp(state), random);
  const candidates = isEndInReach(board, state, deadline)
    ? sift(board, moves, { random, deadline: deadline.share(SOLVING_SHARE) })
    : moves;
  return bestInTime(board.fullSearch({ random, deadline }), candidates);
}
