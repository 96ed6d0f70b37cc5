import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- reversi-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 13, draws: 0, losses: 7 },
  medium: { wins: 16, draws: 0, losses: 4 },
  hard: { wins: 5, draws: 14, losses: 1 },
  master: { wins: 1, draws: 5, losses: 0 },
};
