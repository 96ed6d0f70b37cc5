import { message, type Message } from '../../base/message.ts';
import type { Ranking } from '../../games/game.ts';
import { type Level, LEVELS } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';
import { opponentOf, type Seat } from '../../games/seats.ts';
import type { BulkOfGame, FinishedSummary } from '../history/stored-game.ts';
import { titledName } from '../ladder/cast.ts';
import { RULES } from '../play/policy.ts';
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

function mainBoardName({ gameId, variant, opponent }: LeaderboardId, nameOf: typeof titledName): Message {
  const { variants } = games[gameId].ranking;
  const name = variants.length > 1 && variants.find(({ id }) => id === variant)?.name;
  if (opponent === 'users') return name ? message('board-variant-users', { variant: name }) : message('board-users');
  const level = nameOf(gameId, { level: opponent });
  return name ? message('board-variant-level', { variant: name, level }) : message('board-level', { level });
}

/** "Advanced, against Volt (Hard)". */
export const boardName = (board: LeaderboardId, nameOf = titledName): Message =>
  board.measure
    ? message(`board-by-${board.measure}`, { board: mainBoardName(board, nameOf) })
    : mainBoardName(board, nameOf);

/** What a leaderboard sorts by before time: less is better. */
export function costOf(measure: Measure, { ms, margin, moves }: Performance): number {
  return { time: ms, margin: -margin, moves }[measure];
}

export function performanceOf({ spentMs, result }: FinishedSummary, seat: Seat): Performance {
  return { ms: spentMs[seat], margin: result.scores[seat] - result.scores[opponentOf(seat)], moves: result.moveCount };
}

/** The main leaderboard that a win from `seat` would go on, if any. */
export function leaderboardFor(
  game: Omit<GameRecord, BulkOfGame>,
  variant: string | null,
  seat: Seat,
): LeaderboardId | null {
  const { gameId, occasion, players, unranked, isEvenStart } = game;
  // Each even start is another board, so their wins cannot be compared.
  if (isEvenStart) return null;
  const other = players[opponentOf(seat)];
  if (unranked || !RULES[occasion].hasLeaderboards || variant === null || players[seat].kind !== 'user') return null;
  // The rungs between the levels have none.
  if (other.kind === 'computer')
    return other.strength.level ? { gameId, variant, opponent: other.strength.level } : null;
  return games[gameId].ranking.ranksUserGames ? { gameId, variant, opponent: 'users' } : null;
}
