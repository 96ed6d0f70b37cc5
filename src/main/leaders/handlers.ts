import type { Day } from '../../base/days.ts';
import type { Handlers } from '../../features/call.ts';
import type { leaderboardCalls } from '../../features/leaders/calls.ts';
import { headlineBoard, OPPONENTS, type LeaderboardId } from '../../features/leaders/leaderboards.ts';
import { games } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';
import { householdOf } from './household.ts';

export const leaderboardHandlers = (
  store: Store,
  accounts: Accounts,
  today: () => Day,
): Handlers<typeof leaderboardCalls> => ({
  getHousehold({ gameId = null }) {
    accounts.requireUserId();
    return householdOf(store, gameId, today());
  },

  listLeaderboards({ gameId }) {
    const headline = headlineBoard(gameId);
    const isAmong = (boards: LeaderboardId[], { variant, opponent }: LeaderboardId): boolean =>
      boards.some((board) => board.variant === variant && board.opponent === opponent);
    const withRows = store.leaderboards.boardsWithRows(gameId);
    const possible = games[gameId].ranking.variants.flatMap(({ id }) =>
      OPPONENTS.map((opponent) => ({ gameId, variant: id, opponent })),
    );
    return [headline, ...possible.filter((board) => isAmong(withRows, board) && !isAmong([headline], board))];
  },

  getLeaderboard: (board) => ({
    rows: store.leaderboards.rowsOf(board),
    ownRow: store.leaderboards.rowOf(board, accounts.requireUserId()),
  }),
});
