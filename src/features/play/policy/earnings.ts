// What a finished game counts for.
import { games } from '../../../games/registry.ts';
import { opponentOf, type Pair, type Seat } from '../../../games/seats.ts';
import {
  type LeaderboardEntry,
  type LeaderboardId,
  type Performance,
  performanceOf,
  withOtherMeasures,
} from '../../leaders/leaderboards.ts';
import type { GameRecord } from '../record.ts';
import { RULES } from './occasions.ts';

/** Of each kind, between the same two users. Otherwise one could feed the other points. */
const RATED_MEETINGS_A_DAY = 3;

/** The main leaderboard that a win from `seat` would go on, if any. */
export function leaderboardFor(record: GameRecord, seat: Seat): LeaderboardId | null {
  const { gameId, occasion, setup, players, unranked, isEvenStart } = record;
  const { ranking } = games[gameId];
  const variant = ranking.variantOf(setup);
  const other = players[opponentOf(seat)];
  if (unranked || !RULES[occasion].hasLeaderboards || variant === null || players[seat].kind !== 'user') return null;
  // Each even start is another board, so their wins cannot be compared.
  if (isEvenStart) return null;
  // The rungs between the levels have none.
  if (other.kind === 'computer')
    return other.strength.level ? { gameId, variant, opponent: other.strength.level } : null;
  return ranking.ranksUserGames ? { gameId, variant, opponent: 'users' } : null;
}

export interface Earnings {
  readonly isRated: boolean;
  /** Only a ranked win that was played out earns rows. */
  readonly entries: readonly LeaderboardEntry[];
  /** A daily board's leaderboard takes any ranked result that was played out, a loss too. */
  readonly dailyPerformance: Performance | null;
}

function entriesFor(record: GameRecord, winner: Seat, scores: Pair<number>): LeaderboardEntry[] {
  const [main, player] = [leaderboardFor(record, winner), record.players[winner]];
  if (!main || player.kind !== 'user') return [];
  const performance = performanceOf(record, winner, scores);
  return withOtherMeasures(main).map((board) => ({ board, userId: player.userId, performance }));
}

/** `earlierMeetings` is how many ranked games of this kind the same two users have already finished today. */
export function earningsOf(record: GameRecord, scores: Pair<number>, earlierMeetings: number): Earnings {
  const { occasion, ending, unranked } = record;
  const isRated = unranked === null && earlierMeetings < RATED_MEETINGS_A_DAY;
  if (unranked || ending?.how !== 'played-out') return { isRated, entries: [], dailyPerformance: null };
  return {
    isRated,
    entries: ending.winner === 'draw' ? [] : entriesFor(record, ending.winner, scores),
    dailyPerformance: occasion === 'daily' ? performanceOf(record, 0, scores) : null,
  };
}
