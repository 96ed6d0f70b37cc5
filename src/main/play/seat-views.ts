import type { Player } from '../../core/match/record.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import { capitalised } from '../../games/words.ts';
import type { SeatView } from '../../shared/match-view.ts';
import type { Users } from '../store/users.ts';

function seatView(player: Player, users: Users): SeatView {
  if (player.kind === 'computer') return { player, name: capitalised(player.level), avatar: null };
  const user = player.kind === 'user' ? users.find(player.userId) : null;
  return { player, name: user?.name ?? 'Guest', avatar: user?.avatar ?? null };
}

export function seatViews(players: Pair<Player>, users: Users): Pair<SeatView> {
  const seats = forEachSeat((seat) => seatView(players[seat], users));
  // Two computers of one level still need telling apart.
  const areAlike = seats[0].name === seats[1].name;
  return areAlike ? forEachSeat((seat) => ({ ...seats[seat], name: `${seats[seat].name} ${seat + 1}` })) : seats;
}
