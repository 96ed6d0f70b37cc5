import type { Tally } from '../../games/ladder.ts';
import type { Avatar } from '../accounts/avatars.ts';
import type { Outcome } from '../profile/rating.ts';

/** How one user has done in ranked games, against people and the computer alike. */
export interface HouseholdRow {
  readonly userId: number;
  readonly name: string;
  readonly avatar: Avatar;
  /** By rating, which equal ratings share. Both are null while they are placing. */
  readonly rank: number | null;
  readonly rating: number | null;
  /** How many games evenings they have won. */
  readonly trophies: number;
  readonly allTime: Tally;
  readonly thisMonth: Tally;
  /** The last few results, the latest last. */
  readonly recent: readonly Outcome[];
}

/** One user's ranked results against another. */
export interface Rivalry {
  readonly userId: number;
  readonly rivalId: number;
  readonly tally: Tally;
}

export interface Household {
  readonly rows: readonly HouseholdRow[];
  /** Among the highest placed of those who have played each other, from both sides. */
  readonly rivalries: readonly Rivalry[];
}
