import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- reversi-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 324, draws: 6, losses: 70 },
  medium: { wins: 385, draws: 0, losses: 15 },
  hard: { wins: 390, draws: 0, losses: 10 },
  master: { wins: 60, draws: 0, losses: 0 },
};
