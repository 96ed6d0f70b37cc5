import type { Random } from '../../../src/base/random.ts';
import { Position } from '../../../src/games/connect4/engine/position.ts';

/** A position after random moves, of which none wins or lets the opponent win at once. */
export function randomPosition(discs: number, random: Random): Position {
  let position = Position.EMPTY;
  while (position.discs < discs) {
    const columns = position.safeColumns();
    position = columns.length > 0 ? position.after(random.pick(columns)) : Position.EMPTY;
  }
  return position;
}
