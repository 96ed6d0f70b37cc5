import { boutsBetween, type Pairing } from '../../features/evenings/evening.ts';
import { type Handicap, renewed } from '../../features/play/handicap.ts';
import type { SavedEvening } from '../data/evenings.ts';

/** What two entrants agreed on when they last met at this game. It follows the person, whatever their seat is now. */
export function lastHandicap({ bouts }: SavedEvening, { entrants, gameId }: Pairing): Handicap | null {
  const last = boutsBetween(bouts, entrants).findLast((bout) => bout.gameId === gameId);
  const handicap = last?.record.handicap;
  return handicap ? renewed(handicap, last.entrants[handicap.seat] === entrants[0] ? 0 : 1) : null;
}
