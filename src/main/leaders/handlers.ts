import { headlineBoard, type LeaderboardId, OPPONENTS } from '../../features/leaders/leaderboards.ts';
import { games } from '../../games/registry.ts';
import type { Handlers } from '../../features/call.ts';
import type { leaderboardCalls } from '../../features/leaders/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { householdOf } from './household.ts';
import type { Store } from '../data/store.ts';

export const ROWS_SHOWN = 100;

export const leaderboardHandlers = (store: Store, accounts: Accounts): Handlers<typeof leaderboardCalls> => ({
  getHousehold: ({ gameId = null }) => householdOf(store, gameId, accounts.requireUserId()),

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
    rows: store.leaderboards.top(board, ROWS_SHOWN),
    ownRow: store.leaderboards.rowOf(board, accounts.requireUserId()),
  }),
});
