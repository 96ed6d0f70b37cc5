import { isDeepStrictEqual } from 'node:util';
import { message } from '../../base/message.ts';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import type { SeatView } from '../../features/play/match-view.ts';
import type { Player } from '../../features/play/record.ts';
import { nameOfComputer } from '../../games/levels.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import type { Users } from '../accounts/users.ts';

export function seatView(player: Player, users: Users): SeatView {
  if (player.kind === 'computer') return { player, name: nameOfComputer(player.strength), avatar: null };
  if (player.kind === 'guest' && player.name) return { player, name: player.name, avatar: avatarOfGuest(player.name) };
  const user = player.kind === 'user' ? users.find(player.userId) : null;
  return { player, name: user?.name ?? message('guest'), avatar: user?.avatar ?? null };
}

export function seatViews(players: Pair<Player>, users: Users): Pair<SeatView> {
  const seats = forEachSeat((seat) => seatView(players[seat], users));
  // Two computers of one level still need telling apart.
  const areAlike = isDeepStrictEqual(seats[0].name, seats[1].name);
  return areAlike
    ? forEachSeat((seat) => ({
        ...seats[seat],
        name: message('numbered-player', { name: seats[seat].name, number: seat + 1 }),
      }))
    : seats;
}
