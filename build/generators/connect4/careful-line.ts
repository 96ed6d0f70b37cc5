import type { Random } from '../../../src/base/random.ts';
import { Position } from '../../../src/games/connect4/engine/position.ts';
import { COLUMN_NAMES } from '../../../src/games/connect4/rules.ts';

/** A line of `length` random moves, none of which lets the other side win at once. */
export function drawCarefulLine(length: number, random: Random): string {
  let [line, position] = ['', Position.EMPTY];
  while (line.length < length) {
    const safe = position.safeColumns();
    const column = safe.length > 0 ? random.pick(safe) : null;
    [line, position] = column === null ? ['', Position.EMPTY] : [line + COLUMN_NAMES[column], position.after(column)];
  }
  return line;
}
