import type { Database } from 'better-sqlite3';
import { hash } from 'node:crypto';
import type { Review } from '../../features/coach/review.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { type Deck, mistakesIn, type Schedule } from '../../features/puzzles/puzzles.ts';
import type { GameId } from '../../games/registry.ts';
import { forEachSeat, SEATS } from '../../games/seats.ts';
import type { SavedGame } from './games.ts';

export interface DeckId {
  readonly userId: number;
  readonly gameId: GameId;
  readonly deck: Deck;
}

export interface PuzzleCard extends Schedule {
  readonly puzzleId: string;
  /** Where an own mistake was made. */
  readonly savedId: number | null;
  readonly ply: number | null;
}

/** The same for the same opening in any game, so that a habit makes one puzzle and not many. */
function idOf({ setup, moves }: GameRecord, ply: number): string {
  const opening = JSON.stringify([setup, moves.slice(0, ply).map(({ move }) => move)]);
  return hash('sha256', opening).slice(0, 16);
}

/** When each user should next meet each puzzle. A stock puzzle has no card until they have tried it. */
export class PuzzleCards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Makes each user's worst moves in a reviewed game due at once. A mistake that is made again starts afresh.
   * Of the cards from an earlier review of the game, those that still hold keep their schedule, and the others go.
   */
  setMistakes({ savedId, record }: SavedGame, review: Review): void {
    const insert = this.#database.prepare(
      `INSERT INTO puzzle_cards (user_id, game, deck, puzzle_id, saved_id, ply) VALUES (?, ?, 'mistakes', ?, ?, ?)
       ON CONFLICT DO UPDATE SET saved_id = excluded.saved_id, ply = excluded.ply, solved_in_a_row = 0, due_at = 0
         WHERE saved_id <> excluded.saved_id`,
    );
    const mistakes = forEachSeat((seat) => mistakesIn(review, seat));
    this.#database
      .prepare('DELETE FROM puzzle_cards WHERE saved_id = ? AND ply NOT IN (SELECT value FROM json_each(?))')
      .run(savedId, JSON.stringify(mistakes.flat()));
    for (const seat of SEATS) {
      const player = record.players[seat];
      if (player.kind !== 'user') continue;
      for (const ply of mistakes[seat]) insert.run(player.userId, record.gameId, idOf(record, ply), savedId, ply);
    }
  }

  remove(deck: DeckId, puzzleId: string): void {
    this.#database
      .prepare(
        'DELETE FROM puzzle_cards WHERE user_id = :userId AND game = :gameId AND deck = :deck AND puzzle_id = :puzzleId',
      )
      .run({ ...deck, puzzleId });
  }

  /** The soonest due first. Of new mistakes, the latest game's come first, while it is fresh in mind. */
  inDeck(deck: DeckId): PuzzleCard[] {
    return this.#database
      .prepare<[DeckId], PuzzleCard>(
        `SELECT puzzle_id AS puzzleId, saved_id AS savedId, ply, solved_in_a_row AS solvedInARow, due_at AS dueAt
         FROM puzzle_cards WHERE user_id = :userId AND game = :gameId AND deck = :deck
         ORDER BY due_at, saved_id DESC, ply`,
      )
      .all(deck);
  }

  reschedule(deck: DeckId, puzzleId: string, schedule: Schedule): void {
    this.#database
      .prepare(
        `INSERT INTO puzzle_cards (user_id, game, deck, puzzle_id, solved_in_a_row, due_at)
         VALUES (:userId, :gameId, :deck, :puzzleId, :solvedInARow, :dueAt)
         ON CONFLICT DO UPDATE SET solved_in_a_row = :solvedInARow, due_at = :dueAt`,
      )
      .run({ ...deck, ...schedule, puzzleId });
  }
}
