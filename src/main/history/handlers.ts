import { sharedGameOf } from '../../features/sharing/codes.ts';
import { nameOfGame } from '../../features/play/record.ts';
import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { type FinishedGame, type gameCalls, type GameFacts, GAMES_PER_PAGE } from '../../features/history/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { seatViews } from '../play/seat-views.ts';
import type { DatedGame } from '../data/history.ts';
import type { Store } from '../data/store.ts';

export function requireFinished(store: Store, userId: number, savedId: number): DatedGame {
  const found = store.history.findFinished(userId, savedId);
  if (!found) throw refusal('not-your-finished-game');
  return found;
}

function factsOf({ savedId, record, finishedAt }: DatedGame, store: Store): GameFacts {
  const { players, ending, unranked } = record;
  if (!ending) throw new Error(`Game ${savedId} is not finished.`);
  return {
    savedId,
    name: nameOfGame(record),
    seats: seatViews(players, store.users),
    ending,
    isRanked: unranked === null,
    finishedAt,
  };
}

export const finishedGameOf = (dated: DatedGame, store: Store): Omit<FinishedGame, 'review'> => ({
  ...factsOf(dated, store),
  game: sharedGameOf(dated.record),
  startPly: dated.record.startPly,
});

export const libraryHandlers = (store: Store, accounts: Accounts): Handlers<typeof gameCalls> => ({
  listGames({ filter, page }) {
    const userId = accounts.requireUserId();
    const onPage = store.history.page(userId, filter, page * GAMES_PER_PAGE, GAMES_PER_PAGE);
    return {
      total: store.history.count(userId, filter),
      games: onPage.map((dated) => {
        const { gameId, moves } = dated.record;
        const accuracies = store.reviews.accuraciesOf(dated.savedId);
        return { ...factsOf(dated, store), gameId, moveCount: moves.length, accuracies };
      }),
    };
  },

  getGame({ savedId }) {
    const dated = requireFinished(store, accounts.requireUserId(), savedId);
    const stored = store.reviews.find(savedId);
    const review = stored && (store.reviews.isCurrent(savedId) ? stored : 'outdated');
    return { ...finishedGameOf(dated, store), review };
  },
});
