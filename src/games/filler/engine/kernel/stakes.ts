// What is settled in a position and what is still to play for. The margins assume that no bomb is left.
import { and, count, flood, isEmpty, or, overlap, without } from './cells';
import { COLOURS, DOUBLE, holders, PLUS, Position, REMOVE } from './position';

/** The cells that the other side can reach, given those that the side to move can. */
// @inline
export function otherReach<Cells>(position: Position<Cells>, ownReach: Cells): Cells {
  // Every region touches a blob, so the other one reaches at least all the rest.
  return flood(or(position.otherRim, without(position.unclaimed, ownReach)), position.unclaimed);
}

/** The cells that both blobs can reach. */
export function contestedCells<Cells>(position: Position<Cells>): Cells {
  const ownReach = flood(position.ownRim, position.unclaimed);
  return and(ownReach, otherReach(position, ownReach));
}

// @inline
export function arePowerUpsInPlay<Cells>(position: Position<Cells>): bool {
  return !isEmpty(position.powered) || position.isOwnRestricted || position.isOtherRestricted;
}

/** Whether power-ups give a part to play to all the cells of a side's `reach`, the sealed ones too. */
// @inline
export function doSealedCellsMatter<Cells>(position: Position<Cells>, reach: Cells): bool {
  // A remove ranks colours by all the cells that they capture.
  if (position.isOwnRestricted || position.isOtherRestricted) return true;
  return overlap(position.powered, or(reach, holders<Cells>(REMOVE)));
}

/** The most that the +1 and ×2 in a side's `reach` can add to its points. */
// @inline
export function mostBonus<Cells>(position: Position<Cells>, reach: Cells): i32 {
  const powered = and(position.powered, reach);
  const pluses = and(powered, holders<Cells>(PLUS));
  const doubles = and(powered, holders<Cells>(DOUBLE));
  let bonus = count(pluses);
  if (isEmpty(doubles)) return bonus;
  for (let colour = 1; colour <= COLOURS; colour++) {
    const layer = position.layer(colour);
    if (overlap(layer, doubles)) bonus += count(and(layer, reach)) + count(and(layer, pluses));
  }
  return bonus;
}
