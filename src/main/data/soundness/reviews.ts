import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { message } from '../../../base/message.ts';
import type { Review } from '../../../features/coach/review.ts';
import { VERDICTS } from '../../../features/coach/verdict.ts';
import { type GameRecord, replayRecord, stateAfter } from '../../../features/play/record.ts';
import { DECKS } from '../../../features/puzzles/puzzles.ts';
import type { Replay } from '../../../games/play.ts';
import { type GameId, games } from '../../../games/registry.ts';
import { messageSchema } from '../../../features/message-schema.ts';
import { gameIdSchema, moveSchema } from '../../../features/schemas.ts';
import { describeGame, recordOf } from './games.ts';
import { count, flag, holds, instant, json, type Row, type Table, text } from './table.ts';

const value = z.object({
  move: moveSchema,
  lower: z.number(),
  upper: z.number(),
  estimate: z.number(),
  chances: z.number().min(0).max(1),
  line: z.array(moveSchema),
});

const judgedMove = z.object({
  seat: flag,
  move: moveSchema,
  verdict: z.enum(VERDICTS),
  cost: z.number(),
  values: z.array(value).min(1),
  estimates: z.array(value).optional(),
  reason: messageSchema.optional(),
});

const gameRow = (database: Database, savedId: unknown): Row =>
  database.prepare<[unknown], Row>('SELECT * FROM games WHERE id = ?').get(savedId) ?? {};

export const reviewColumn = json(z.array(judgedMove.nullable()));

export function isReviewOf(gameId: GameId, played: Replay, review: Review): boolean {
  const fits = (judged: Review[number], ply: number): boolean => {
    if (!judged) return true;
    const { seat, move, values } = judged;
    const legal = games[gameId].rules.legalMoves(stateAfter(played, ply));
    const valued = values.map((each) => each.move);
    const step = played.steps[ply];
    return (
      step.seat === seat && step.move === move && valued.includes(move) && valued.every((each) => legal.includes(each))
    );
  };
  return review.length === played.steps.length && review.every(fits);
}

const accuracy = z.number().min(0).max(1).nullable();

export const REVIEWS: Table = {
  columns: { accuracy_0: accuracy, accuracy_1: accuracy, moves: reviewColumn },
  check({ saved_id, moves }, database) {
    const review = JSON.parse(String(moves)) as Review;
    const fits = (record: GameRecord): boolean => isReviewOf(record.gameId, replayRecord(record), review);
    return holds(() => fits(recordOf(gameRow(database, saved_id)))) ? [] : ['moves'];
  },
  describe: ({ saved_id }, database) =>
    message('stored-review', { game: describeGame(gameRow(database, saved_id), database) }),
};

export const PUZZLE_CARDS: Table = {
  columns: { game: gameIdSchema, deck: z.enum(DECKS), puzzle_id: text, solved_in_a_row: count, due_at: instant },
  needs: { saved_id: 'reviews' },
  check({ deck, saved_id, ply }, database) {
    const isInGame = (): boolean => typeof ply === 'number' && ply in recordOf(gameRow(database, saved_id)).moves;
    return deck !== 'mistakes' || holds(isInGame) ? [] : ['saved_id', 'ply'];
  },
};
