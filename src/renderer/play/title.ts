import { message } from '../../base/message.ts';
import type { Name } from '../../games/game.ts';
import { games } from '../../games/registry.ts';
import type { Seat } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { t } from '../ui/words.ts';

/** The window's title, which tells the state of the game that is showing. */
export function windowTitle(view: MatchView): string {
  const { name, sideNames } = games[view.gameId];
  const nameOf = (seat: Seat): Name =>
    sideNames && view.occasion !== 'evening'
      ? message('title-side', { side: `${view.gameId}-${seat}`, name: sideNames[seat] })
      : view.seats[seat].name;
  if (view.ending) {
    return view.ending.winner === 'draw' ? t('title-draw') : t('title-winner', { name: nameOf(view.ending.winner) });
  }
  return view.turn === null
    ? t('title-paused', { game: name })
    : t('title-turn', { game: name, name: nameOf(view.turn) });
}
