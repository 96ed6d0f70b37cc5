import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- connect4-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 378, draws: 0, losses: 22 },
  medium: { wins: 380, draws: 10, losses: 10 },
  hard: { wins: 345, draws: 16, losses: 39 },
  master: { wins: 60, draws: 0, losses: 0 },
};
