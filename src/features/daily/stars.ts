import type { Pair } from '../../games/seats.ts';

export const MOST_STARS = 3;
export type Stars = 1 | 2 | 3;

/** On a daily board the player always has the first seat. */
export const marginOf = (scores: Pair<number>): number => scores[0] - scores[1];

/** A beginner seldom beats the daily board's opponent, but can score this. */
export const POINTS_FOR_TWO_STARS = 25;

/** For a daily board that was played to its end: one star for that, two for a fair score or a win, three for par. */
export function starsFor(scores: Pair<number>, par: number): Stars {
  if (marginOf(scores) >= par) return 3;
  return scores[0] >= POINTS_FOR_TWO_STARS || marginOf(scores) > 0 ? 2 : 1;
}
