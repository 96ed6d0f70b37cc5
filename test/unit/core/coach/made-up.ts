import { judge } from '../../../../src/core/coach/review.ts';
import { UNPROVEN, withBounds } from '../../../../src/games/move-value.ts';

export const estimate = (move, chances) => ({ move, ...UNPROVEN, estimate: chances, chances, line: [move] });

export const proven = (move, score) => withBounds(estimate(move, 0.5), { lower: score, upper: score });

/** A win of unknown size, which is estimated at `score`. */
export const winning = (move, score) => ({ ...estimate(move, 1), lower: 1, estimate: score });

/** A move by `seat` that took its chances from `best` to `played`. */
export const fell = (seat, best, played) =>
  judge({ seat, move: 'played' }, [estimate('other', best), estimate('played', played)]);
