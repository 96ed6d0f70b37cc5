import { HANDICAPS } from './handicaps.ts';
import { IDENTITIES } from './identities.ts';
import { KEPT_GAMES } from './kept-games.ts';
import { EVENINGS } from './evenings.ts';
import { OCCASIONS } from './occasions.ts';
import { migrateReviews } from './reviews.ts';
import { REWARDS } from './rewards.ts';
import { STANDINGS } from './standings.ts';
import { migrateStrengths } from './strengths.ts';

export const FORMAT_2 = [
  OCCASIONS,
  migrateStrengths,
  migrateReviews,
  STANDINGS,
  IDENTITIES,
  KEPT_GAMES,
  EVENINGS,
  REWARDS,
  HANDICAPS,
];
