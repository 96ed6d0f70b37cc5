import { flipsFrom, type ReversiState } from '../../../games/reversi/rules.ts';
import type { Seat } from '../../../games/seats.ts';
import { cellsApart } from '../layout.ts';
import { layoutOf } from './layout.ts';

/**
 * The cell that the Place button covers: one beside the legal cell `selected`, and never a legal one itself. There is
 * always one, since a legal cell touches a disc. An empty cell is best, and a disc that would flip is worst.
 */
export function cellForPlaceButton(state: ReversiState, seat: Seat, selected: number): number {
  const { centres } = layoutOf(state);
  const flips = flipsFrom(state, selected, seat);
  const distance = (cell: number): number => cellsApart(centres[cell], centres[selected]);
  const cost = (cell: number): number =>
    distance(cell) + Number(state.cells[cell] !== null) + Number(flips.includes(cell));
  const free = [...centres.keys()].filter((cell) => distance(cell) < 1.5 && flipsFrom(state, cell, seat).length === 0);
  return free.reduce((best, cell) => (cost(cell) < cost(best) + 0.01 ? cell : best));
}
