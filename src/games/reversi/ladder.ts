import type { Ladder } from '../ladder.ts';
import FITTED from './ladder.generated.json' with { type: 'json' };
import type { ReversiState } from './rules.ts';

export const ladder: Ladder<ReversiState> = {
  levels: { beginner: 1, easy: 3, medium: 7, hard: 12, master: 20 },
  ratings: FITTED.ratings,
  dialsFor: ({ shape }) => FITTED.dials[shape],
};
