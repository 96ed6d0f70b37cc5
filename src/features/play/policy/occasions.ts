// What follows from the reason that a game is played.
import type { GameRecord, Occasion, UnrankedReason } from '../record.ts';

interface OccasionRules {
  /** Why no game of this occasion is ranked, if none is. */
  readonly unranked: UnrankedReason | null;
  /** A user keeps one unfinished game of each kind in each slot. */
  readonly slot: 'own' | 'daily' | 'watched' | 'evening';
  /** Whether its wins go on the all-time leaderboards. */
  readonly hasLeaderboards: boolean;
}

export const RULES: Readonly<Record<Occasion, OccasionRules>> = {
  casual: { unranked: null, slot: 'own', hasLeaderboards: true },
  // With a slot of its own, practice could shadow a ranked game move by move, with hints.
  practice: { unranked: 'practice', slot: 'own', hasLeaderboards: false },
  // Its replies are fixed, so a win can be rehearsed.
  daily: { unranked: null, slot: 'daily', hasLeaderboards: false },
  watched: { unranked: 'watched', slot: 'watched', hasLeaderboards: false },
  evening: { unranked: null, slot: 'evening', hasLeaderboards: true },
  ladder: { unranked: null, slot: 'own', hasLeaderboards: true },
};

type Slotted = Pick<GameRecord, 'gameId' | 'occasion'>;

/** Whether starting one game ends the same user's other, unfinished one. */
export const displaces = (started: Slotted, unfinished: Slotted): boolean =>
  started.gameId === unfinished.gameId && RULES[started.occasion].slot === RULES[unfinished.occasion].slot;

/** Whether starting this game spends its player's one try at a daily board. */
export const spendsDailyTry = ({ occasion, unranked }: GameRecord): boolean => occasion === 'daily' && !unranked;
