import type { Ladder } from '../ladder.ts';
import FITTED from './ladder.generated.json' with { type: 'json' };

export const ladder: Ladder = {
  levels: { beginner: 1, easy: 4, medium: 9, hard: 12, master: 20 },
  ratings: FITTED.ratings,
  dialsFor: () => FITTED.dials.standard,
};
