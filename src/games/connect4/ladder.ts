import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- connect4-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 378, draws: 0, losses: 22 },
  medium: { wins: 372, draws: 9, losses: 19 },
  hard: { wins: 348, draws: 19, losses: 33 },
  master: { wins: 59, draws: 1, losses: 0 },
};
