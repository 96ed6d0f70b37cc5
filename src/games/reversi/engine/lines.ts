import { geometryOf, isNeverPlayable } from '../geometry.ts';
import type { ReversiState } from '../rules.ts';

/** The straight lines along which a disc can flip, each as its cells in order. */
export function linesOf(state: ReversiState): number[][] {
  const { rays } = geometryOf(state);
  const lines = rays.flatMap((fromCell, cell) =>
    fromCell
      .filter((ray) => ray.length >= 2 && ray[0] > cell)
      .map((ray) => [cell, ...ray])
      .filter((line) => !rays[line[1]].some((back) => back[0] === cell && back.length > 1)),
  );
  // Only an explicit board can have a disc on such a cell, and so bring its lines to life.
  const isUsual = state.cells.every((owner, cell) => owner === null || !isNeverPlayable(state, cell));
  return isUsual ? lines.filter((line) => !line.some((cell) => isNeverPlayable(state, cell))) : lines;
}
