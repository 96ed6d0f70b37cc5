import type { Game, GameState } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { unwrap } from '../../base/result.ts';
import type { Deadline } from '../../games/search/deadline.ts';

/** Counts the sequences of `depth` moves by the rules themselves. A game that ends sooner counts as one. */
export function perft(game: Game, state: GameState, depth: number, deadline: Deadline): number {
  if (depth === 0 || state.turn === null) return 1;
  const moves = game.rules.legalMoves(state);
  if (depth === 1) return moves.length;
  deadline.check();
  return moves.reduce(
    (nodes, move) => nodes + perft(game, unwrap(playMove(game, state, move)).state, depth - 1, deadline),
    0,
  );
}
