import { range } from '../../../base/arrays.ts';
import { COLUMNS } from '../rules.ts';
import { CELLS, negated, scoreOfWin } from '../score.ts';
import { mirrored, type Position } from './position.ts';
import generatedPages from './score-book.generated.json' with { type: 'json' };

/** The book holds every position with up to this many discs, with a best move, and slow ones beyond. */
export const BOOK_DISCS = 8;

/**
 * A page holds the positions of one shape, which is the heights of the columns: "0012100". Within it, a position's slot
 * has a bit for each disc, set for the mover's. A page is written as a letter for each score, in order of slots, after
 * the number of empty slots that come before it, if any do.
 */
export type Pages = Readonly<Record<string, string>>;

/** "A" is the slowest win, and "a" the slowest loss. */
const LETTERS = 'rqponmlkjihgfedcba=ABCDEFGHIJKLMNOPQR';
const DRAW = LETTERS.indexOf('=');

interface Place {
  readonly shape: string;
  readonly slot: number;
}

/** Of a position and its mirror image, the book holds only one. */
function placeOf(position: Position): Place {
  const stacks = range(COLUMNS).map((column) => position.stack(column));
  const [place, other] = [stacks, stacks.toReversed()].map((columns) => ({
    shape: columns.map(({ height }) => height).join(''),
    slot: columns.reduce((slot, { height, own }) => slot * 2 ** height + own, 0),
  }));
  const comesFirst = place.shape === other.shape ? place.slot < other.slot : place.shape < other.shape;
  return comesFirst ? place : other;
}

function readPage(text: string): Map<number, number> {
  const scores = new Map<number, number>();
  let slot = -1;
  for (const [, gap, letter] of text.matchAll(/(\d*)(\D)/g)) {
    slot += Number(gap) + 1;
    scores.set(slot, LETTERS.indexOf(letter) - DRAW);
  }
  return scores;
}

const writePage = (scores: ReadonlyMap<number, number>): string =>
  [...scores]
    .sort(([a], [b]) => a - b)
    .map(([slot, score], index, all) => `${slot - (all[index - 1]?.[0] ?? -1) - 1 || ''}${LETTERS[DRAW + score]}`)
    .join('');

/** Exact scores of opening positions. A page is read only when it is first needed, so opening the book costs nothing. */
export class ScoreBook {
  readonly #written: Pages;
  readonly #read = new Map<string, Map<number, number>>();

  constructor(pages: Pages = {}) {
    this.#written = pages;
  }

  scoreOf(position: Position): number | null {
    const { shape, slot } = placeOf(position);
    return (this.#read.has(shape) || shape in this.#written ? this.#page(shape).get(slot) : null) ?? null;
  }

  /** A move's score, if it needs no search: the game ends with it or with the reply, or the book has it. */
  scoreOfMove(position: Position, column: number): number | null {
    if (position.wins().includes(column)) return scoreOfWin(position.discs);
    const next = position.after(column);
    if (next.discs === CELLS) return 0;
    const score = next.wins().length > 0 ? scoreOfWin(next.discs) : this.scoreOf(next);
    return score === null ? null : negated(score);
  }

  /** A move that keeps the position's score, if the book has both. A mirror image gets the mirrored move. */
  bestColumn(position: Position): number | null {
    const score = this.scoreOf(position);
    if (score === null) return null;
    const facingLeft = position.leaningLeft();
    const column = facingLeft.columns().find((move) => this.scoreOfMove(facingLeft, move) === score);
    if (column === undefined) return null;
    return position.leansRight() ? mirrored(column) : column;
  }

  add(position: Position, score: number): void {
    const { shape, slot } = placeOf(position);
    this.#page(shape).set(slot, score);
  }

  pages(): Pages {
    const changed = [...this.#read].map(([shape, scores]): [string, string] => [shape, writePage(scores)]);
    return { ...this.#written, ...Object.fromEntries(changed) };
  }

  #page(shape: string): Map<number, number> {
    const scores = this.#read.get(shape) ?? readPage(this.#written[shape] ?? '');
    this.#read.set(shape, scores);
    return scores;
  }
}

let book: ScoreBook | undefined;

export const scoreBook = (): ScoreBook => (book ??= new ScoreBook(generatedPages));
