// A board while somebody enters it by hand.
import type { Choices } from '../game.ts';
import { discSymbol, type Seat } from '../seats.ts';
import { geometryOf } from './geometry.ts';
import type { ReversiState } from './rules.ts';
import { outlineOf, type ReversiSetup } from './setup.ts';

export interface Draft {
  readonly cells: ReversiState['cells'];
  readonly turn: Seat;
}

/** The choices for a draft that began on the board of `setup`. The discs of a head start are among its cells by now. */
export function choicesOf({ cells, turn }: Draft, setup: ReversiSetup): Choices {
  const { headStart: _, ...rules } = setup;
  const board = geometryOf(outlineOf(setup)).rows.map((row) => row.map((cell) => discSymbol(cells[cell])).join(''));
  return { ...rules, board, turn };
}
