import { judge } from '../../../../src/core/coach/review.ts';

export const estimate = (move, chances) => ({ move, chances, score: chances, proof: null, summary: '', line: [move] });

export const proven = (move, score, proof = 'score') => ({
  ...estimate(move, (Math.sign(score) + 1) / 2),
  score,
  proof,
});

/** A move by `seat` that took its chances from `best` to `played`. */
export const fell = (seat, best, played) =>
  judge({ seat, move: 'played' }, [estimate('other', best), estimate('played', played)]);
