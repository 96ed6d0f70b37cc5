import type { Notation } from '../game.ts';
import { inRows } from '../../base/arrays.ts';
import { discSymbol } from '../seats.ts';
import { capitalised } from '../words.ts';
import { COLUMN_NAMES, COLUMNS, type Connect4Effects, type Connect4Setup, type Connect4State, ROWS } from './rules.ts';

/** "column 4, row 1". Rows count from the bottom, as the discs pile up. */
export const placeOf = (cell: number): string =>
  `column ${(cell % COLUMNS) + 1}, row ${ROWS - Math.floor(cell / COLUMNS)}`;

export const notation: Notation<Connect4Setup, Connect4State, Connect4Effects> = {
  nameOf: () => 'Connect 4',

  diagram({ cells }) {
    const rows = inRows(cells.map(discSymbol), COLUMNS);
    return { board: rows.map((row) => row.join('')), text: rows.map((row) => row.join(' ')).join('\n') };
  },

  chart: (state) => `${notation.diagram(state).text}\n${COLUMN_NAMES.join(' ')}`,

  moveHelp: () => `Type a column, from 1 to ${COLUMNS}.`,

  tidyMove: (typed) => typed.trim(),

  label: ({ effects }) => capitalised(placeOf(effects.cell).replace('column', 'col')),

  narrate: ({ seat, effects, state }, names) => [
    `${names[seat]} played ${placeOf(effects.cell)}.`,
    ...(state.winner === seat ? ['Four in a line.'] : []),
  ],
};
