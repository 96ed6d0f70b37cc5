import { headlineBoard, type LeaderboardId, OPPONENTS, withOtherMeasures } from '../../core/leaderboards.ts';
import { games } from '../../games/registry.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { leaderboardCalls } from '../../shared/calls/leaderboards.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Leaderboards } from '../store/leaderboards.ts';

export const ROWS_SHOWN = 100;

export const leaderboardHandlers = (
  leaderboards: Leaderboards,
  accounts: Accounts,
): Handlers<typeof leaderboardCalls> => ({
  listLeaderboards({ gameId }) {
    const headline = headlineBoard(gameId);
    const isAmong = (boards: LeaderboardId[], { variant, opponent, measure }: LeaderboardId): boolean =>
      boards.some((board) => board.variant === variant && board.opponent === opponent && board.measure === measure);
    const withRows = leaderboards.boardsWithRows(gameId);
    const possible = games[gameId].ranking.variants.flatMap(({ id }) =>
      OPPONENTS.flatMap((opponent) => withOtherMeasures({ gameId, variant: id, opponent })),
    );
    return [headline, ...possible.filter((board) => isAmong(withRows, board) && !isAmong([headline], board))];
  },

  getLeaderboard: (board) => ({
    rows: leaderboards.top(board, ROWS_SHOWN),
    ownRow: leaderboards.rowOf(board, accounts.requireUserId()),
  }),
});
