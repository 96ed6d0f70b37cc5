// A board while somebody enters it by hand.
import { type Message, message } from '../../base/message.ts';
import type { Choices } from '../game.ts';
import { inRows, range } from '../../base/arrays.ts';
import { type Seat, SEATS } from '../seats.ts';
import { type Grid, homeOf, placeOf } from './grid.ts';
import type { PowerUp } from './pieces.ts';
import { clashingCells, homesClash, readBoard } from './written-board.ts';

export const BLANK = 0;

export interface Draft extends Grid {
  readonly colours: readonly number[];
  readonly powerUps: readonly (PowerUp | null)[];
  /** Whose turn it is in a game that is under way. Null for a game at its start. */
  readonly turn: Seat | null;
}

export interface DraftFault {
  readonly cells: readonly number[];
  readonly problem: Message;
}

/** `draft` on another grid. What fits stays where it was, counted from the top left. */
export function resized({ columns, rows }: Grid, draft?: Draft): Draft {
  const formerCells = range(columns * rows).map((cell) => {
    const { row, column } = placeOf({ columns, rows }, cell);
    return draft && column < draft.columns ? row * draft.columns + column : -1;
  });
  return {
    columns,
    rows,
    colours: formerCells.map((cell) => draft?.colours[cell] ?? BLANK),
    powerUps: formerCells.map((cell) => draft?.powerUps[cell] ?? null),
    turn: draft?.turn ?? null,
  };
}

const rowsOf = ({ colours, columns }: Draft): string[] => inRows(colours, columns).map((row) => row.join(''));

/** A blank home has no blob yet. */
export function blobsOf(draft: Draft): (readonly number[])[] {
  const { blobs } = readBoard(rowsOf(draft), draft.turn !== null);
  return blobs.map((blob) => (draft.colours[blob[0]] === BLANK ? blob.slice(0, 1) : blob));
}

/** The first rule that the cells entered so far break, with every cell that breaks it. */
export function findBreach(draft: Draft): DraftFault | null {
  const written = readBoard(rowsOf(draft), draft.turn !== null);
  const isEntered = (cell: number): boolean => draft.colours[cell] !== BLANK;
  const homes = SEATS.map((seat) => homeOf(draft, seat));
  const clashes = clashingCells(written).filter(isEntered);
  const swallowed = blobsOf(draft)
    .flat()
    .filter((cell) => draft.powerUps[cell] !== null);

  if (clashes.length > 0) {
    return { cells: clashes, problem: message(draft.turn === null ? 'draft-clash-at-start' : 'draft-clash') };
  }
  if (homes.every(isEntered) && homesClash(written)) return { cells: homes, problem: message('homes-clash') };
  return swallowed.length > 0 ? { cells: swallowed, problem: message('draft-power-up-on-blob') } : null;
}

export function findBlanks({ colours }: Draft): DraftFault | null {
  const cells = range(colours.length).filter((cell) => colours[cell] === BLANK);
  return cells.length > 0 ? { cells, problem: message('draft-blanks', { count: cells.length }) } : null;
}

/** The set-up's choices, which are valid if the draft has no blanks and no breach. */
export function choicesOf(draft: Draft): Choices {
  return {
    board: rowsOf(draft),
    powerUps: draft.powerUps.flatMap((kind, cell) => (kind ? [{ ...placeOf(draft, cell), kind }] : [])),
    ...(draft.turn !== null && { underway: { turn: draft.turn } }),
  };
}
