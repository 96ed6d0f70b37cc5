// Who may take part in an evening.
import { isDeepStrictEqual } from 'node:util';
import { refusal } from '../../base/result.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import { nameKey } from '../../features/accounts/names.ts';
import { seatView } from '../play/seat-views.ts';
import type { Users } from '../data/users.ts';

/** A user who has been purged leaves a guest with no name behind. */
export const isDeleted = (player: Player, users: Users): boolean =>
  player.kind === 'user' ? !users.find(player.userId) : player.kind === 'guest' && player.name === undefined;

/** Whether the room could not tell them apart by name. */
export function areNamesakes(first: Player, second: Player, users: Users): boolean {
  const [one, other] = [first, second].map((player) => seatView(player, users).name);
  if (typeof one === 'string' && typeof other === 'string') return nameKey(one) === nameKey(other);
  return isDeepStrictEqual(first, second);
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
