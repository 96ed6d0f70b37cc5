import { inRows } from '../../base/arrays.ts';
import { type Message, message } from '../../base/message.ts';
import type { Notation } from '../game.ts';
import { isExact, type MoveValue, provenOutcome } from '../move-value.ts';
import { discSymbol } from '../seats.ts';
import { COLUMN_NAMES, COLUMNS, type Connect4Effects, type Connect4Setup, type Connect4State, ROWS } from './rules.ts';
import { movesToWin } from './score.ts';

/** A move's value in a few characters: "Wins in 7", "Loses", "62%". `state` is the position before the move. */
export function summarise(value: MoveValue, state: Connect4State): Message {
  const outcome = provenOutcome(value);
  if (outcome === null) return message('value-chances', { percent: Math.round(100 * value.chances) });
  if (outcome === 'draw' || !isExact(value)) return message(`value-${outcome}`);
  const discs = state.cells.filter((owner) => owner !== null).length;
  return message(`value-${outcome}-in`, { moves: movesToWin(value.lower, discs) });
}

/** Rows count from the bottom, as the discs pile up. */
const columnAndRow = (cell: number): { column: number; row: number } => ({
  column: (cell % COLUMNS) + 1,
  row: ROWS - Math.floor(cell / COLUMNS),
});

/** "column 4, row 1". */
export const placeOf = (cell: number): Message => message('connect4-place', columnAndRow(cell));

export const notation: Notation<Connect4Setup, Connect4State, Connect4Effects> = {
  nameOf: () => message('game-connect4'),

  diagram({ cells }) {
    const rows = inRows(cells.map(discSymbol), COLUMNS);
    return { board: rows.map((row) => row.join('')), text: rows.map((row) => row.join(' ')).join('\n') };
  },

  chart: (state) => [notation.diagram(state).text, COLUMN_NAMES.join(' ')],

  emoji: { X: '🔴', O: '🟡', _: '⚪' },

  moveHelp: () => message('connect4-move-help', { columns: COLUMNS }),

  tidyMove: (typed) => typed.trim(),

  label: ({ effects }) => message('connect4-move-label', { column: columnAndRow(effects.cell).column }),

  narrate: ({ seat, effects, state }, names) => [
    message('connect4-played', { name: names[seat], ...columnAndRow(effects.cell) }),
    ...(state.winner === seat ? [message('connect4-four-in-a-line')] : []),
  ],

  summarise,
};
