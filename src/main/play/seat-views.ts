import { isDeepStrictEqual } from 'node:util';
import { message } from '../../base/message.ts';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import { characterOf, nameOfCharacter } from '../../features/ladder/cast.ts';
import type { SeatView } from '../../features/play/match-view.ts';
import type { GameRecord, Player } from '../../features/play/record.ts';
import type { GameId } from '../../games/registry.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import type { Users } from '../accounts/users.ts';

export function seatView(gameId: GameId, player: Player, users: Users): SeatView {
  if (player.kind === 'computer') {
    const character = characterOf(gameId, player.strength);
    return { player, name: nameOfCharacter(character), avatar: character };
  }
  if (player.kind === 'guest' && player.name) return { player, name: player.name, avatar: avatarOfGuest(player.name) };
  const user = player.kind === 'user' ? users.find(player.userId) : null;
  return { player, name: user?.name ?? message('guest'), avatar: user?.avatar ?? null };
}

export function seatViews({ gameId, players }: Pick<GameRecord, 'gameId' | 'players'>, users: Users): Pair<SeatView> {
  const seats = forEachSeat((seat) => seatView(gameId, players[seat], users));
  // A character who plays itself still needs telling apart.
  const areAlike = isDeepStrictEqual(seats[0].name, seats[1].name);
  return areAlike
    ? forEachSeat((seat) => ({
        ...seats[seat],
        name: message('numbered-player', { name: seats[seat].name, number: seat + 1 }),
      }))
    : seats;
}
