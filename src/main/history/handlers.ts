import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { accuracyOf } from '../../features/coach/summary.ts';
import {
  GAMES_PER_PAGE,
  type FinishedGame,
  type historyCalls,
  type GameHeading,
} from '../../features/history/calls.ts';
import { nameOfGame } from '../../features/play/record.ts';
import { sharedGameOf } from '../../features/sharing/codes.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { reviewedOf } from '../coach/reviews.ts';
import { seatViews } from '../play/seat-views.ts';
import type { Store } from '../store.ts';
import type { DatedGame } from './games.ts';

export function requireFinished(store: Store, userId: number, savedId: number): DatedGame {
  const found = store.games.findFinished(userId, savedId);
  if (!found) throw refusal('not-your-finished-game');
  return found;
}

function headingOf({ savedId, record, finishedAt }: DatedGame, store: Store): GameHeading {
  const { ending, unranked } = record;
  if (!ending) throw new Error(`Game ${savedId} is not finished.`);
  return {
    savedId,
    name: nameOfGame(record),
    seats: seatViews(record, store.users),
    ending,
    isRanked: unranked === null,
    finishedAt,
  };
}

export const finishedGameOf = (dated: DatedGame, store: Store): Omit<FinishedGame, 'review'> => ({
  ...headingOf(dated, store),
  game: sharedGameOf(dated.record),
  startPly: dated.record.startPly,
  timing: dated.record.clock && { clock: dated.record.clock, moveMs: dated.record.moves.map(({ ms }) => ms) },
});

export const historyHandlers = (store: Store, accounts: Accounts): Handlers<typeof historyCalls> => ({
  listGames({ filter, page }) {
    const matching = store.games.matching(accounts.requireUserId(), filter);
    const onPage = store.games.read(matching.slice(page * GAMES_PER_PAGE, (page + 1) * GAMES_PER_PAGE));
    return {
      total: matching.length,
      games: onPage.map((dated) => {
        const { gameId, moves } = dated.record;
        const review = store.reviews.find(reviewedOf(dated.record));
        const accuracies = review && forEachSeat((seat) => accuracyOf(review, seat));
        return { ...headingOf(dated, store), gameId, moveCount: moves.length, accuracies };
      }),
    };
  },

  getGame({ savedId }) {
    const dated = requireFinished(store, accounts.requireUserId(), savedId);
    return { ...finishedGameOf(dated, store), review: store.reviews.find(reviewedOf(dated.record)) };
  },
});
