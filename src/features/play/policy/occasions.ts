// What follows from the reason that a game is played.
import type { GameRecord, Occasion } from '../record.ts';

interface OccasionRules {
  /** A user keeps one unfinished game of each kind in each slot. */
  readonly slot: 'own' | 'daily' | 'watched' | 'evening' | 'none';
  /** Whether its wins go on the all-time leaderboards. */
  readonly hasLeaderboards: boolean;
}

export const RULES: Readonly<Record<Occasion, OccasionRules>> = {
  casual: { slot: 'own', hasLeaderboards: true },
  // Its replies are fixed, so a win can be rehearsed.
  daily: { slot: 'daily', hasLeaderboards: false },
  watched: { slot: 'watched', hasLeaderboards: false },
  evening: { slot: 'evening', hasLeaderboards: true },
  correspondence: { slot: 'none', hasLeaderboards: false },
  ladder: { slot: 'own', hasLeaderboards: true },
};

type Slotted = Pick<GameRecord, 'gameId' | 'occasion'>;

/** Whether starting one game ends the same user's other, unfinished one. */
export const displaces = (started: Slotted, unfinished: Slotted): boolean =>
  started.gameId === unfinished.gameId && RULES[started.occasion].slot === RULES[unfinished.occasion].slot;

/** Whether starting this game spends its player's one try at a daily board. */
export const spendsDailyTry = ({ occasion, unranked }: GameRecord): boolean => occasion === 'daily' && !unranked;
