import { judge } from '../../../../src/features/coach/review.ts';
import { UNPROVEN, withBounds } from '../../../../src/games/move-value.ts';
import { games } from '../../../../src/games/registry.ts';

export const estimate = (move, chances) => ({ move, ...UNPROVEN, estimate: chances, chances, line: [move] });

export const proven = (move, score) => withBounds(estimate(move, 0.5), { lower: score, upper: score });

/** A win of unknown size, which is estimated at `score`. */
export const winning = (move, score) => ({ ...estimate(move, 1), lower: 1, estimate: score });

/** A game with a score. Its rules are not asked, so the moves and the position can be made up. */
export const SCORED = games.reversi;

export const judgeAmong = (values, move, { seat = 0, estimates = null } = {}) =>
  judge(SCORED, { turn: seat }, move, { values, ...(estimates && { estimates }) });

/** A move by `seat` that took its chances from `best` to `played`. */
export const fell = (seat, best, played) =>
  judgeAmong([estimate('other', best), estimate('played', played)], 'played', { seat });
