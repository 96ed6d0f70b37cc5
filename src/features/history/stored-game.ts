// A game as it is kept: its record, and the few things about it that cannot be worked out again cheaply, or at all.
import { z } from 'zod';
import { replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { SEATS, type Pair, type Seat } from '../../games/seats.ts';
import { ENDINGS, OCCASIONS, replayRecord, UNRANKED_REASONS, type Ending, type GameRecord } from '../play/record.ts';
import type { RatingStep } from '../profile/rating.ts';
import {
  choicesSchema,
  gameIdSchema,
  handicapInPlaySchema,
  idSchema,
  instantSchema,
  moveSchema,
  playersSchema,
  timeControlSchema,
} from '../schemas.ts';

export interface GameResult {
  /** These three follow from the record, by a replay that takes a millisecond. */
  readonly scores: Pair<number>;
  readonly moveCount: number;
  readonly variant: string | null;
  readonly isRated: boolean;
  /** At the time, so that no rating shifts when the ladder is measured again. */
  readonly computerRating?: number;
  /** What the game did to a rating, where that no longer follows from the games: the opponent has been erased, say. */
  readonly settled?: Pair<RatingStep | null>;
}

export interface StoredGame extends GameRecord {
  readonly id: number;
  /** Who started it. */
  readonly ownerId: number | null;
  /** Both are in milliseconds since 1970. */
  readonly startedAt: number;
  readonly updatedAt: number;
  /** Once it is over. */
  readonly result?: GameResult;
  /** It began as its player's first try at a daily board. */
  readonly isDailyTry?: true;
  /** It was given up with no result. It stays, unseen, so that no file brings it back and a daily try stays spent. */
  readonly isDropped?: true;
}

export const BULK_OF_GAME = ['choices', 'setup', 'moves'] as const;
export type BulkOfGame = (typeof BULK_OF_GAME)[number];
export type GameSummary = Omit<StoredGame, BulkOfGame>;
export type FinishedSummary = GameSummary & { readonly ending: Ending; readonly result: GameResult };

export const isFinished = (game: GameSummary): game is FinishedSummary => game.result !== undefined;

/** By when they ended. The id only settles a tie, so that every computer has the same order. */
export const inOrderOfTime = (a: GameSummary, b: GameSummary): number => a.updatedAt - b.updatedAt || a.id - b.id;

const count = z.int().min(0);
const stepSchema = z.strictObject({ change: z.int(), deviation: z.number().positive() }).nullable();

export const storedGameSchema = z.strictObject({
  id: idSchema,
  ownerId: idSchema.nullable(),
  gameId: gameIdSchema,
  occasion: z.enum(OCCASIONS),
  choices: choicesSchema,
  setup: choicesSchema,
  players: playersSchema,
  moves: z.array(z.strictObject({ move: moveSchema, ms: z.number().min(0) })),
  startPly: count,
  spentMs: z.tuple([count, count]),
  masterMs: count,
  ending: z.strictObject({ how: z.enum(ENDINGS), winner: z.literal([0, 1, 'draw']) }).nullable(),
  unranked: z.enum(UNRANKED_REASONS).nullable(),
  day: z.iso.date().optional(),
  handicap: handicapInPlaySchema.optional(),
  clock: timeControlSchema.optional(),
  isEvenStart: z.literal(true).optional(),
  letterKey: count.optional(),
  isHelped: z.literal(true).optional(),
  startedAt: instantSchema,
  updatedAt: instantSchema,
  result: z
    .strictObject({
      scores: z.tuple([z.int(), z.int()]),
      moveCount: count,
      variant: z.string().nullable(),
      isRated: z.boolean(),
      computerRating: z.int().optional(),
      settled: z.tuple([stepSchema, stepSchema]).optional(),
    })
    .optional(),
  isDailyTry: z.literal(true).optional(),
  isDropped: z.literal(true).optional(),
});

export function tallyUp(record: GameRecord, played = replayRecord(record)): Omit<GameResult, 'isRated'> {
  const variant = games[record.gameId].ranking.variantOf(record.setup);
  return { scores: played.state.scores, moveCount: record.moves.length, variant };
}

/** Whether a game's moves lead to what is said of it, in no less time than they took one by one. */
export function replaysAsStored(game: StoredGame): boolean {
  const { gameId, setup, moves, startPly, spentMs, ending, result } = game;
  if (game.isDropped) return !result;
  if (!games[gameId].setupSchema.safeParse(setup).success) return false;
  const played = replay(
    games[gameId],
    setup,
    moves.map(({ move }) => move),
  );
  if (!played.ok || startPly > moves.length) return false;
  const { state, steps } = played.value;
  if (!ending || !result) return !ending && !result && state.winner === null;
  // Each move's time is rounded.
  const leastMs = (seat: Seat): number =>
    moves.reduce((sum, { ms }, ply) => sum + (steps[ply].seat === seat ? ms - 1 : 0), 0);
  return (
    (ending.how !== 'played-out' || ending.winner === state.winner) &&
    JSON.stringify({ ...result, ...tallyUp(game, played.value) }) === JSON.stringify(result) &&
    (game.unranked !== null || SEATS.every((seat) => spentMs[seat] >= leastMs(seat)))
  );
}
