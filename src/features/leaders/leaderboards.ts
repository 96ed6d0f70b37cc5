import { message, type Message } from '../../base/message.ts';
import type { Ranking } from '../../games/game.ts';
import { type Level, LEVELS } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';
import { opponentOf, type Pair, type Seat } from '../../games/seats.ts';
import type { GameRecord } from '../play/record.ts';

export type Measure = Ranking<unknown>['measure'];

export const MEASURES = ['time', 'margin', 'moves'] as const satisfies Measure[];
export const OPPONENTS = [...LEVELS, 'users'] as const;

export interface LeaderboardId {
  readonly gameId: GameId;
  readonly variant: string;
  readonly opponent: Level | 'users';
  /** One of the game's other measures. Its main one goes without saying. */
  readonly measure?: Measure;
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

export const measureOf = ({ gameId, measure }: LeaderboardId): Measure => measure ?? games[gameId].ranking.measure;

/** A main board, and those that rank the same wins in other ways. */
export const withOtherMeasures = (main: LeaderboardId): LeaderboardId[] => [
  main,
  ...(games[main.gameId].ranking.otherMeasures ?? []).map((measure) => ({ ...main, measure })),
];

function mainBoardName({ gameId, variant, opponent }: LeaderboardId): Message {
  const { variants } = games[gameId].ranking;
  const name = variants.length > 1 && variants.find(({ id }) => id === variant)?.name;
  if (opponent === 'users') return name ? message('board-variant-users', { variant: name }) : message('board-users');
  const level = message(`level-${opponent}`);
  return name ? message('board-variant-level', { variant: name, level }) : message('board-level', { level });
}

/** "Advanced, against Hard". */
export const boardName = (board: LeaderboardId): Message =>
  board.measure ? message(`board-by-${board.measure}`, { board: mainBoardName(board) }) : mainBoardName(board);

/** What a leaderboard sorts by before time: less is better. */
export function costOf(measure: Measure, { ms, margin, moves }: Performance): number {
  return { time: ms, margin: -margin, moves }[measure];
}

export function performanceOf(record: GameRecord, seat: Seat, scores: Pair<number>): Performance {
  return { ms: record.spentMs[seat], margin: scores[seat] - scores[opponentOf(seat)], moves: record.moves.length };
}

export interface LeaderboardEntry {
  readonly board: LeaderboardId;
  readonly userId: number;
  readonly performance: Performance;
}
