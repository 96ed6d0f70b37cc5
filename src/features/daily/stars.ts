import type { Pair } from '../../games/seats.ts';

export const MOST_STARS = 3;
export type Stars = 1 | 2 | 3;

/** On a daily board the player always has the first seat. */
export const marginOf = (scores: Pair<number>): number => scores[0] - scores[1];

/** For a daily board that was played to its end: one star for that, two for a win, three for par or better. */
export function starsFor(margin: number, par: number): Stars {
  if (margin >= par) return 3;
  return margin > 0 ? 2 : 1;
}
