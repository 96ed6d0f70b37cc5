import { COLUMN_NAMES } from '../rules.ts';
import bookLines from './master-book.generated.json' with { type: 'json' };
import { mirrored, Position } from './position.ts';
import { negated } from '../score.ts';

/**
 * With fewer discs than this, the book has every drawn or lost position that its own moves lead to. They may be easy to
 * solve, but a slip by the opponent can turn one into a win that is not.
 */
export const WATCHED_DISCS = 23;

/** Lines of moves from the start, a space between them, by the outcome for the player of each line's last move. */
export interface BookLines {
  readonly win: string;
  readonly draw: string;
  readonly loss: string;
}

export interface BookEntry {
  /** A move that keeps the outcome. */
  readonly column: number;
  /** With best play, for the side to move: 1, 0 or -1. */
  readonly outcome: number;
}

const facing = (position: Position, entry: BookEntry): BookEntry =>
  position.leansRight() ? { ...entry, column: mirrored(entry.column) } : entry;

/** Proven moves for opening positions, however they are reached, and for their mirror images. */
export class MasterBook {
  /** A book is written in order of discs, so even an unfinished one is whole for positions with fewer than this. */
  readonly mostDiscs: number = 0;
  readonly #entries = new Map<number, BookEntry>();
  /** The outcomes of the positions that the book's moves leave the opponent with. */
  readonly #replies = new Map<number, number>();

  constructor({ win, draw, loss }: BookLines) {
    for (const [index, lines] of [loss, draw, win].entries()) {
      for (const line of lines.split(' ').filter(Boolean)) {
        const position = Position.after(line.slice(0, -1));
        const entry = { column: COLUMN_NAMES.indexOf(line.slice(-1)), outcome: index - 1 };
        this.mostDiscs = Math.max(this.mostDiscs, position.discs);
        this.#entries.set(position.key(), facing(position, entry));
        this.#replies.set(position.after(entry.column).key(), negated(entry.outcome));
      }
    }
  }

  find(position: Position): BookEntry | null {
    const entry = this.#entries.get(position.key());
    return entry ? facing(position, entry) : null;
  }

  outcomeOf(position: Position): number | null {
    return this.#entries.get(position.key())?.outcome ?? this.#replies.get(position.key()) ?? null;
  }

  /** The outcome for the player of a move, where the book implies it. */
  outcomeOfMove(position: Position, column: number): number | null {
    if (position.wins().includes(column)) return 1;
    const next = position.after(column);
    const outcome = this.outcomeOf(next);
    if (outcome !== null) return negated(outcome);
    const isWatched = this.#replies.has(position.key()) && next.discs < Math.min(this.mostDiscs, WATCHED_DISCS);
    return isWatched || this.outcomeOf(position) === -1 ? -1 : null;
  }
}

let book: MasterBook | undefined;

/** The book that comes with the app, read when it is first needed. */
export const masterBook = (): MasterBook => (book ??= new MasterBook(bookLines));
