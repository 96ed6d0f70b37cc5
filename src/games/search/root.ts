import type { Random } from '../../base/random.ts';
import { type AlphaBeta, INFINITE, MAX_DEPTH } from './alpha-beta.ts';
import { unlessOutOfTime } from './deadline.ts';

export interface ValuedMove {
  readonly move: number;
  readonly value: number;
}

/** What these functions need of a search, which a kernel can give too. */
type MoveSearch = Pick<AlphaBeta, 'valueOf' | 'valueIfBetter'>;
export type RootSearch = MoveSearch & Pick<AlphaBeta, 'rootMoves'>;

/** Searches `moves` in order, and moves each new best to the front, so that they are of use if time runs out. */
function promoteBest(search: MoveSearch, moves: number[], depth: number): void {
  let best = -INFINITE;
  for (const [index, move] of moves.entries()) {
    const value = index === 0 ? search.valueOf(move, depth) : search.valueIfBetter(move, depth, best);
    if (value <= best) continue;
    best = value;
    moves.unshift(...moves.splice(index, 1));
  }
}

/** The best move at a fixed depth. Equal moves are equally likely. */
export function bestAtDepth(search: RootSearch, depth: number, random: Random): number {
  const moves = random.shuffled(search.rootMoves());
  promoteBest(search, moves, depth);
  return moves[0];
}

/** Iterative deepening: the best of `candidates` that is found before the search's deadline. */
export function bestInTime(search: MoveSearch, candidates: readonly number[], deepest = MAX_DEPTH): number {
  const moves = [...candidates];
  unlessOutOfTime(() => {
    for (let depth = 1; depth <= deepest && moves.length > 1; depth++) promoteBest(search, moves, depth);
  });
  return moves[0];
}

/** The value of each move at a fixed depth, best first. */
export function valuesAtDepth(search: RootSearch, depth: number, moves = search.rootMoves()): ValuedMove[] {
  return moves.map((move) => ({ move, value: search.valueOf(move, depth) })).sort((a, b) => b.value - a.value);
}
