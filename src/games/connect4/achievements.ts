import { range } from '../../base/arrays.ts';
import { message } from '../../base/message.ts';
import type { Achievement } from '../game.ts';
import type { Seat } from '../seats.ts';
import { COLUMNS, type Connect4Effects, type Connect4State, landingCell, LINE, linesThrough } from './rules.ts';

const winningColumns = (state: Connect4State, seat: Seat): number[] =>
  range(COLUMNS).filter((column) => {
    const cell = landingCell(state, column);
    return cell !== null && linesThrough(state.cells, cell, seat).length > 0;
  });

export const achievements: readonly Achievement<Connect4State, Connect4Effects>[] = [
  {
    id: 'connect4-fork',
    name: message('achievement-connect4-fork'),
    how: message('achievement-connect4-fork-how'),
    isEarnedBy: ({ winner, steps }) => steps.slice(0, -1).some(({ state }) => winningColumns(state, winner).length > 1),
  },
  {
    id: 'connect4-long-line',
    name: message('achievement-connect4-long-line'),
    how: message('achievement-connect4-long-line-how'),
    isEarnedBy: ({ state }) => state.winningCells.length > LINE,
  },
  {
    id: 'connect4-top-row',
    name: message('achievement-connect4-top-row'),
    how: message('achievement-connect4-top-row-how'),
    isEarnedBy: ({ steps }) => steps[steps.length - 1].effects.cell < COLUMNS,
  },
];
