import type { Game, Name } from '../../games/game.ts';
import { forEachSeat, type Pair, type Seat, SEATS } from '../../games/seats.ts';
import type { SeatView } from '../../features/play/match-view.ts';
import type { BoardView } from '../boards/look.ts';
import { faceOf } from '../ui/avatar.ts';
import { login } from '../accounts/login.ts';
import { say, t } from '../ui/words.ts';

/** The seats of a game whose players are known, or else its sides. */
export function boardSeats(game: Game, seats?: Pair<SeatView>): BoardView['seats'] {
  return forEachSeat((seat) =>
    seats
      ? { name: say(seats[seat].name), face: faceOf(seats[seat]) }
      : { name: say(game.sideNames?.[seat] ?? t('study-player', { number: seat + 1 })), face: 'guest' },
  );
}

export const namesOf = (seats: Pair<{ readonly name: Name }>): Pair<string> =>
  forEachSeat((seat) => say(seats[seat].name));

/** Where the logged-in user sat, if they did. */
export function ownSeat(seats: Pair<SeatView>): Seat | null {
  const isOwn = ({ player }: SeatView): boolean => player.kind === 'user' && player.userId === login.value.me?.id;
  return SEATS.find((seat) => isOwn(seats[seat])) ?? null;
}
