// Who may take part in an evening, and who may leave it.
import { isDeepStrictEqual } from 'node:util';
import { refusal } from '../../base/result.ts';
import { nameKey } from '../../features/accounts/names.ts';
import { gameUnderWay, MOST_ENTRANTS, type Evening } from '../../features/evenings/evening.ts';
import { inOrderOfTime } from '../../features/history/stored-game.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import type { Name } from '../../games/game.ts';
import { GAME_IDS } from '../../games/registry.ts';
import type { Users } from '../accounts/users.ts';
import { seatView } from '../play/seat-views.ts';
import type { Store } from '../store.ts';

/** A user who has been erased leaves a guest with no name behind. */
export const isDeleted = (player: Player, users: Users): boolean =>
  player.kind === 'user' ? !users.find(player.userId) : player.kind === 'guest' && player.name === undefined;

/** An entrant is a character in every game, so any game will do. */
const nameOf = (player: Player, users: Users): Name => seatView(GAME_IDS[0], player, users).name;

/** Whether the room could not tell them apart by name. */
export function areNamesakes(first: Player, second: Player, users: Users): boolean {
  const [one, other] = [first, second].map((player) => nameOf(player, users));
  if (typeof one === 'string' && typeof other === 'string') return nameKey(one) === nameKey(other);
  return isDeepStrictEqual(first, second);
}

/** Those of the household's games, the latest first, and then of its evenings. One who has become a user is no longer a guest. */
export function guestNames(store: Store): string[] {
  const evenings = store.facts.evenings.all().toSorted((a, b) => b.startedAt - a.startedAt);
  const players = [
    ...store.facts.games
      .all()
      .filter((game) => game.players.some(({ kind }) => kind === 'guest'))
      .sort(inOrderOfTime)
      .reverse()
      .flatMap((game) => game.players),
    ...evenings.flatMap(({ entrants }) => entrants.map(({ player }) => player)),
  ];
  const names = Map.groupBy(
    players.flatMap((player) => (player.kind === 'guest' && player.name ? [player.name] : [])),
    nameKey,
  );
  for (const { name } of store.users.list()) names.delete(nameKey(name));
  return [...names.values()].slice(0, MOST_ENTRANTS).map(([latest]) => latest);
}

/** Only the newcomer is looked at: those who are there may have become alike, by a new name or by being erased. */
export function checkNewcomer(newcomer: Player, present: readonly Player[], users: Users): void {
  if (present.some((each) => areNamesakes(each, newcomer, users))) {
    throw refusal('evening-name-twice', { name: nameOf(newcomer, users) });
  }
}

export function checkPlayers(players: readonly Player[], users: Users): void {
  if (!players.some(isPerson)) throw refusal('evening-needs-a-person');
  for (const [index, player] of players.entries()) checkNewcomer(player, players.slice(0, index), users);
}

/** The users among `entrants` who gave their password too long ago. */
export function usersToAdmit(store: Store, evening: Evening, entrants: readonly number[]): number[] {
  return entrants
    .map((entrant) => evening.entrants[entrant].player)
    .flatMap((player) => (player.kind === 'user' ? [player.userId] : []))
    .filter((userId) => !store.credentials.isAdmitted(userId));
}

/** A game under way is played out or resigned, unless it waits for a password that nobody here need know. */
export function isHeldByGame(store: Store, evening: Evening, entrant: number, viewerId: number): boolean {
  const isLockedOut = usersToAdmit(store, evening, [entrant]).some((userId) => userId !== viewerId);
  return !isLockedOut && gameUnderWay(evening)?.entrants.includes(entrant) === true;
}
