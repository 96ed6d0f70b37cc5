import type { Ladder } from '../ladder.ts';

/** As measured by `npm run bench -- connect4-ladder`. */
export const ladder: Ladder = {
  easy: { wins: 19, draws: 0, losses: 1 },
  medium: { wins: 20, draws: 0, losses: 0 },
  hard: { wins: 14, draws: 2, losses: 4 },
  master: { wins: 5, draws: 1, losses: 0 },
};
