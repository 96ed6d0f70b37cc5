import { z } from 'zod';
import type { SharedGame } from '../sharing/codes.ts';
import type { Day, Streak } from '../../base/days.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';
import { takes, takesNothing } from '../call.ts';
import type { Stars } from './stars.ts';
import type { Leaderboard, LeaderboardRow } from '../leaders/calls.ts';

/** What became of a user's one try. Only `ranked` has a row on the day's leaderboard. */
export type DailyTry = 'running' | 'ranked' | 'unranked' | 'given-up';

/** Today's board, for the logged-in user. It does not show the deal. */
export interface DailyStatus {
  readonly today: Day;
  /** Null until they have seen the board. */
  readonly ownTry: DailyTry | null;
  readonly ownRow: LeaderboardRow | null;
  /** How many users have a row today. */
  readonly rowCount: number;
  /** Of days whose board they played to its end. */
  readonly streak: Streak;
  /** Finishing that try would still count for the streak. */
  readonly isYesterdayUnfinished: boolean;
  /** The last seven days, today last. */
  readonly week: readonly { readonly day: Day; readonly isPlayed: boolean }[];
}

export interface DailyStandings {
  readonly day: Day;
  readonly today: Day;
  readonly ownTry: DailyTry | null;
  readonly rowCount: number;
  /** Null while it is hidden from this user. */
  readonly leaderboard: Leaderboard | null;
  /** The nearest days on either side that have something to show. */
  readonly earlier: Day | null;
  readonly later: Day | null;
}

export const dailyCalls = {
  getDaily: takes({ gameId: gameIdSchema }).gives<DailyStatus>(),
  /** Starts or resumes a day's board, today's unless one is named. Once the user's try is over, the game is unranked. */
  playDaily: takes({ gameId: gameIdSchema, day: z.iso.date().optional() }).gives(),
  /** Starts an unranked game on the board of a day that is over, or resumes the user's try at it. */
  playPastDaily: takes({ gameId: gameIdSchema, day: z.iso.date() }).gives(),
  /** Today's, unless a day is named. */
  getDailyStandings: takes({ gameId: gameIdSchema, day: z.iso.date().optional() }).gives<DailyStandings>(),
  /** The game behind a row. It is hidden for as long as the row is. */
  getDailyGame: takes({ gameId: gameIdSchema, day: z.iso.date(), userId: idSchema }).gives<SharedGame>(),
};

/** A user's best game on one daily board. */
export interface DailyBest {
  readonly savedId: number;
  readonly stars: Stars;
}

export const starCalls = {
  /** Of the daily board that is on the table, so that none is told before its board has been seen. */
  getPar: takesNothing.gives<number>(),
  /** Null unless the user has played that day's board to its end. */
  getDailyBest: takes({ gameId: gameIdSchema, day: z.iso.date() }).gives<DailyBest | null>(),
  /** Copies the day, the stars and the margin, and nothing of the board. */
  copyDailyResult: takes({ savedId: idSchema }).gives(),
};
