// The games that an evening's pairings become.
import type { Pairing } from '../../features/evenings/evening.ts';
import type { Handicap } from '../../features/play/handicap.ts';
import { newRecord } from '../../features/play/new-record.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { forEachSeat } from '../../games/seats.ts';
import { crownIfDecided } from '../play/crowning.ts';
import { GameKeeper } from '../play/game-keeper.ts';
import type { SavedEvening } from '../data/evenings.ts';
import type { Store } from '../data/store.ts';

/** On the game's usual board, with a fair deal where it is dealt. */
export function recordFor(
  evening: SavedEvening,
  { gameId, entrants }: Pairing,
  seed: number,
  masterMs: number,
  handicap?: Handicap,
): GameRecord {
  const players = forEachSeat((seat) => evening.entrants[entrants[seat]].player);
  return newRecord({ gameId, choices: {}, players, occasion: 'evening', handicap }, seed, masterMs);
}

/** Stores a game together with its place in the evening, and gives its id. */
export const addGame = (
  store: Store,
  ownerId: number,
  eveningId: number,
  pairing: Pairing,
  record: GameRecord,
): number =>
  store.atomically(() => {
    const savedId = new GameKeeper(store).addBeside(ownerId, record);
    store.evenings.addGame(eveningId, savedId, pairing);
    crownIfDecided(store);
    return savedId;
  });
