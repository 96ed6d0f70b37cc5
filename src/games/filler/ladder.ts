import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- filler-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 400, draws: 0, losses: 0 },
  medium: { wins: 316, draws: 5, losses: 79 },
  hard: { wins: 264, draws: 6, losses: 130 },
  master: { wins: 54, draws: 0, losses: 6 },
};
