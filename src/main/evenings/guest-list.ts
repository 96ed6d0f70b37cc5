// Who may take part in an evening.
import { isDeepStrictEqual } from 'node:util';
import { refusal } from '../../base/result.ts';
import { isPerson, type Player } from '../../core/match/record.ts';
import { nameKey } from '../../core/names.ts';
import { seatView } from '../play/seat-views.ts';
import type { Users } from '../store/users.ts';

/** Whether the room could not tell them apart by name. */
export function areNamesakes(first: Player, second: Player, users: Users): boolean {
  const [one, other] = [first, second].map((player) => seatView(player, users).name);
  if (typeof one === 'string' && typeof other === 'string') return nameKey(one) === nameKey(other);
  return isDeepStrictEqual(first, second);
}

export function checkPlayers(players: readonly Player[], users: Users): void {
  if (!players.some(isPerson)) throw refusal('evening-needs-a-person');
  const twice = players.find((player, index) =>
    players.slice(0, index).some((each) => areNamesakes(each, player, users)),
  );
  if (twice) throw refusal('evening-name-twice', { name: seatView(twice, users).name });
}
