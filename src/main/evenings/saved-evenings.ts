// Stored evenings, read together with their games' results.
import type { Trophy } from '../../features/evenings/calls.ts';
import {
  boardOf,
  isAtTheTable,
  withMeetings,
  type Evening,
  type Meeting,
  type Pairing,
} from '../../features/evenings/evening.ts';
import { settled } from '../../features/evenings/league.ts';
import { championOf } from '../../features/evenings/standings.ts';
import { toStored, type SavedEvening, type StoredEvening } from '../../features/evenings/stored-evening.ts';
import type { Handicap } from '../../features/play/handicap.ts';
import { newRecord } from '../../features/play/new-record.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { Store } from '../store.ts';

/** A game that the store has lost is left out. */
export function withResults(store: Store, stored: StoredEvening): SavedEvening {
  const meetings = stored.meetings.flatMap((meeting): Meeting[] => {
    if (meeting.kind === 'walkover') return [meeting];
    const record = store.games.summaryOf(meeting.savedId);
    return record ? [{ ...meeting, gameId: record.gameId, winner: record.ending?.winner ?? null }] : [];
  });
  return { ...stored, meetings };
}

export const saveEvening = (store: Store, evening: SavedEvening): void => store.facts.evenings.save(toStored(evening));

/** Null while it runs. */
export const championOfSaved = (evening: SavedEvening): number | null =>
  evening.declaredChampion ?? championOf(evening);

/** An evening that ends before any game is shown nowhere. */
export const wasPlayed = ({ meetings }: StoredEvening): boolean => meetings.some(({ kind }) => kind === 'game');

/** A finished evening never changes, and Home must not work hundreds of them out each time. */
const knownChampions = new WeakMap<StoredEvening, number>();

function championOfStored(store: Store, stored: StoredEvening): number | null {
  const champion = stored.declaredChampion ?? knownChampions.get(stored) ?? championOf(withResults(store, stored));
  if (champion !== null) knownChampions.set(stored, champion);
  return champion;
}

const latestFirst = (store: Store): StoredEvening[] =>
  store.facts.evenings.all().toSorted((a, b) => b.startedAt - a.startedAt);

export function runningEvening(store: Store): SavedEvening | null {
  const running = latestFirst(store).find((stored) => championOfStored(store, stored) === null);
  return running ? withResults(store, running) : null;
}

/** The latest first. */
export function pastEvenings(store: Store): { evening: StoredEvening; champion: number }[] {
  return latestFirst(store).flatMap((evening) => {
    // What a last game settles is stored only when the evening is next opened.
    const champion = championOfStored(store, evening) ?? championOf(settled(withResults(store, evening)));
    return champion !== null && wasPlayed(evening) ? [{ evening, champion }] : [];
  });
}

/** The evenings that users have won, the latest first. */
export function trophiesIn(store: Store): (Trophy & { userId: number })[] {
  return pastEvenings(store).flatMap(({ evening: { id, startedAt, entrants }, champion }) => {
    const { player } = entrants[champion];
    return player.kind === 'user' ? [{ userId: player.userId, eveningId: id, wonAt: startedAt }] : [];
  });
}

/** A new game on the evening's terms. */
export function recordFor(
  evening: Evening,
  { gameId, entrants }: Pairing,
  seed: number,
  masterMs: number,
  handicap?: Handicap,
): GameRecord {
  const players = forEachSeat((seat) => evening.entrants[entrants[seat]].player);
  const { choices } = boardOf(evening, gameId);
  const clock = isAtTheTable(evening, entrants) ? evening.clock : undefined;
  const isEvenStart = evening.hasEvenStarts && !handicap && players.every(({ kind }) => kind !== 'guest');
  return newRecord({ gameId, choices, players, occasion: 'evening', handicap, clock, isEvenStart }, seed, masterMs);
}

/** Stores a game together with its place in the evening, and gives its id. */
export function addGame(
  store: Store,
  ownerId: number,
  evening: SavedEvening,
  pairing: Pairing,
  record: GameRecord,
): number {
  return store.atomically(() => {
    const savedId = store.games.add(ownerId, record);
    const game = { ...pairing, kind: 'game', savedId, winner: record.ending?.winner ?? null } as const;
    saveEvening(store, settled(withMeetings(evening, [game])));
    return savedId;
  });
}
