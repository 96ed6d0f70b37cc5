import { games } from '../games/registry.ts';
import type { Seat } from '../games/seats.ts';
import { isolated } from '../games/words.ts';
import type { MatchView } from '../shared/match-view.ts';

/** The window's title, which tells the state of the game that is showing. */
export function windowTitle(view: MatchView | null): string {
  if (!view) return 'Parlour';
  const { name, sideNames } = games[view.gameId];
  const nameOf = (seat: Seat): string => sideNames?.[seat].toUpperCase() ?? isolated(view.seats[seat].name);
  if (view.ending) {
    return view.ending.winner === 'draw' ? 'Game Over! Draw' : `Game Over! Winner is ${nameOf(view.ending.winner)}`;
  }
  return view.turn === null ? `${name} - Paused` : `${name} - ${nameOf(view.turn)}'s Turn`;
}
