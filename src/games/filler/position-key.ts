import { inRows, range } from '../../base/arrays.ts';
import { canonicalKey } from '../canonical-key.ts';
import type { FillerState } from './state.ts';

/** Numbers the colours in the order in which they turn up, so that swapping them changes nothing. */
function patternOf(rows: readonly (readonly number[])[]): string {
  const order = [...new Set(rows.flat())];
  return rows.map((row) => row.map((colour) => order.indexOf(colour)).join('')).join('/');
}

/**
 * The board is read from the mover's home, along its rows or along its columns: no other mirror image keeps the homes
 * in their corners. Power-ups are left out, because a copy of the board without them gets much the same advice.
 */
export const positionKey = ({ colours, columns, turn }: FillerState): string =>
  canonicalKey(turn, (seat) => {
    const rows = inRows(seat === 0 ? colours : colours.toReversed(), columns).toReversed();
    return [rows, range(columns).map((column) => rows.map((row) => row[column]))].map(patternOf);
  });
