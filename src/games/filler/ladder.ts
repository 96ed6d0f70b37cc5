import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- filler-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 20, draws: 0, losses: 0 },
  medium: { wins: 16, draws: 0, losses: 4 },
  hard: { wins: 11, draws: 0, losses: 9 },
  master: { wins: 5, draws: 0, losses: 1 },
};
