// Who may take part in an evening, and who may leave it.
import { isDeepStrictEqual } from 'node:util';
import { refusal } from '../../base/result.ts';
import { type Evening, gameUnderWay, MOST_ENTRANTS } from '../../features/evenings/evening.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import { nameKey } from '../../features/accounts/names.ts';
import { seatView } from '../play/seat-views.ts';
import type { Store } from '../data/store.ts';
import type { Users } from '../data/users.ts';

/** A password outlasts a restart, but must not let others play in a user's name on another day. */
const ADMISSION_MS = 12 * 3_600_000;

const GAMES_FOR_GUESTS = 1000;

/** Who is logged in, and when. */
export interface Visit {
  readonly userId: number;
  readonly now: number;
}

/** A user who has been purged leaves a guest with no name behind. */
export const isDeleted = (player: Player, users: Users): boolean =>
  player.kind === 'user' ? !users.find(player.userId) : player.kind === 'guest' && player.name === undefined;

/** Whether the room could not tell them apart by name. */
export function areNamesakes(first: Player, second: Player, users: Users): boolean {
  const [one, other] = [first, second].map((player) => seatView(player, users).name);
  if (typeof one === 'string' && typeof other === 'string') return nameKey(one) === nameKey(other);
  return isDeepStrictEqual(first, second);
}

/** Those of the household's latest games, and then of its evenings. One who has become a user is no longer a guest. */
export function guestNames(store: Store): string[] {
  const evenings = store.evenings.all().toSorted((a, b) => b.startedAt - a.startedAt);
  const players = [
    ...store.games.latest(GAMES_FOR_GUESTS).flatMap((record) => record.players),
    ...evenings.flatMap(({ entrants }) => entrants.map(({ player }) => player)),
  ];
  const names = Map.groupBy(
    players.flatMap((player) => (player.kind === 'guest' && player.name ? [player.name] : [])),
    nameKey,
  );
  for (const { name } of store.users.list()) names.delete(nameKey(name));
  return [...names.values()].slice(0, MOST_ENTRANTS).map(([latest]) => latest);
}

/** Only the newcomer is looked at: those who are there may have become alike, by a new name or by being purged. */
export function checkNewcomer(newcomer: Player, present: readonly Player[], users: Users): void {
  if (present.some((each) => areNamesakes(each, newcomer, users))) {
    throw refusal('evening-name-twice', { name: seatView(newcomer, users).name });
  }
}

export function checkPlayers(players: readonly Player[], users: Users): void {
  if (!players.some(isPerson)) throw refusal('evening-needs-a-person');
  for (const [index, player] of players.entries()) checkNewcomer(player, players.slice(0, index), users);
}

/** The users among `entrants` who gave their password too long ago. */
export function usersToAdmit(store: Store, evening: Evening, entrants: readonly number[], now: number): number[] {
  return entrants
    .map((entrant) => evening.entrants[entrant].player)
    .flatMap((player) => (player.kind === 'user' ? [player.userId] : []))
    .filter((userId) => Math.abs(now - store.admissions.get(userId)) > ADMISSION_MS);
}

/** A game under way is played out or resigned, unless it waits for a password that nobody here need know. */
export function isHeldByGame(store: Store, evening: Evening, entrant: number, visit: Visit): boolean {
  const isLockedOut = usersToAdmit(store, evening, [entrant], visit.now).some(
    (userId) => userId !== visit.userId && store.users.find(userId)?.hasPassword,
  );
  return !isLockedOut && gameUnderWay(evening)?.entrants.includes(entrant) === true;
}
