import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- reversi-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 320, draws: 9, losses: 71 },
  medium: { wins: 376, draws: 3, losses: 21 },
  hard: { wins: 397, draws: 0, losses: 3 },
  master: { wins: 1, draws: 5, losses: 0 },
};
