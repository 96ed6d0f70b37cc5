import type { Ranking } from '../games/game.ts';
import { type Level, LEVELS } from '../games/levels.ts';
import { type GameId, games } from '../games/registry.ts';
import { opponentOf, type Pair, type Seat } from '../games/seats.ts';
import { capitalised } from '../games/words.ts';
import { type GameRecord, replayRecord } from './match/record.ts';

export type Measure = Ranking<unknown>['measure'];

export const OPPONENTS = [...LEVELS, 'users'] as const;

export interface LeaderboardId {
  readonly gameId: GameId;
  readonly variant: string;
  readonly opponent: Level | 'users';
}

/** How one player did in one game. */
export interface Performance {
  readonly ms: number;
  readonly margin: number;
  /** By both players. */
  readonly moves: number;
}

export const headlineBoard = (gameId: GameId): LeaderboardId => ({
  gameId,
  variant: games[gameId].ranking.variants[0].id,
  opponent: 'hard',
});

/** "Advanced, against Hard". */
export function boardName({ gameId, variant, opponent }: LeaderboardId): string {
  const { variants } = games[gameId].ranking;
  const versus = opponent === 'users' ? 'between two players' : `against ${capitalised(opponent)}`;
  const variantName = variants.length > 1 && variants.find(({ id }) => id === variant)?.name;
  return variantName ? `${variantName}, ${versus}` : capitalised(versus);
}

/** What a leaderboard sorts by before time: less is better. */
export function costOf(measure: Measure, { ms, margin, moves }: Performance): number {
  return { time: ms, margin: -margin, moves }[measure];
}

/** The leaderboard that a win from `seat` would go on, if any. */
export function leaderboardFor({ gameId, setup, players, unranked }: GameRecord, seat: Seat): LeaderboardId | null {
  const { ranking } = games[gameId];
  const variant = ranking.variantOf(setup);
  const other = players[opponentOf(seat)];
  if (unranked || variant === null || players[seat].kind !== 'user') return null;
  if (other.kind === 'computer') return { gameId, variant, opponent: other.level };
  return ranking.ranksUserGames ? { gameId, variant, opponent: 'users' } : null;
}

export function performanceOf(record: GameRecord, seat: Seat, scores: Pair<number>): Performance {
  return { ms: record.spentMs[seat], margin: scores[seat] - scores[opponentOf(seat)], moves: record.moves.length };
}

export interface LeaderboardEntry {
  readonly board: LeaderboardId;
  readonly userId: number;
  readonly performance: Performance;
}

/** The row that a finished game earns: only a ranked win that was played out earns one. */
export function entryEarnedBy(record: GameRecord): LeaderboardEntry | null {
  const { ending, players } = record;
  if (ending?.how !== 'played-out' || ending.winner === 'draw') return null;
  const winner = players[ending.winner];
  const board = leaderboardFor(record, ending.winner);
  if (!board || winner.kind !== 'user') return null;
  const performance = performanceOf(record, ending.winner, replayRecord(record).state.scores);
  return { board, userId: winner.userId, performance };
}
