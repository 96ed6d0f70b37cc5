// Glickman's Glicko system, one game at a time. docs/progress.md has the method.
import { rungOf, type Tally } from '../../games/ladder.ts';
import type { Level, Strength } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';

export interface Rating {
  readonly value: number;
  /** How unsure the value is. The larger it is, the further one game moves the value. */
  readonly deviation: number;
}

/** Where a user stands after `number` rated games. It carries the records so far, so that none is searched for. */
export interface Form extends Rating {
  readonly number: number;
  readonly peak: number | null;
  readonly streak: number;
  readonly bestStreak: number;
}

const POINTS = { wins: 1, draws: 0.5, losses: 0 } as const;

/** The column of a tally that a game goes in. The names are stored. */
export type Outcome = keyof Tally;

/** Rating points for each factor of e in the odds: 400 points are ten to one. */
const SCALE = 400 / Math.LN10;
const FIRST_OVERALL_RATING = 1000;
const LOWEST_RATING = 100;
const FIRST_DEVIATION = 350;
/** People go on learning, so a rating never sets hard. */
const LEAST_DEVIATION = 80;
const SETTLED_DEVIATION = 150;

export function ratingOfComputer(gameId: GameId, strength: Strength): Rating {
  const { ladder } = games[gameId];
  return { value: ladder.ratings[rungOf(ladder, strength) - 1], deviation: 0 };
}

export const ratingOfLevel = (gameId: GameId, level: Level): Rating => ratingOfComputer(gameId, { level });

export const firstRating = (gameId: GameId): Rating => ({
  value: ratingOfLevel(gameId, 'easy').value,
  deviation: FIRST_DEVIATION,
});

export const firstForm = (gameId: GameId): Form => ({
  ...firstRating(gameId),
  number: 0,
  peak: null,
  streak: 0,
  bestStreak: 0,
});

/** A user's first results swing too far to mean much, so their rating is not shown until they have this many. */
export const PLACING_GAMES = 5;

export const isPlacing = (ratedGames: number): boolean => ratedGames < PLACING_GAMES;

export const isProvisional = ({ deviation }: Rating): boolean => deviation > SETTLED_DEVIATION;

export function ratingAfter(own: Rating, opponent: Rating, outcome: Outcome): Rating {
  const trust = 1 / Math.sqrt(1 + 3 * (opponent.deviation / SCALE / Math.PI) ** 2);
  const expected = 1 / (1 + Math.exp((trust * (opponent.value - own.value)) / SCALE));
  const variance = 1 / (1 / own.deviation ** 2 + (trust / SCALE) ** 2 * expected * (1 - expected));
  const change = (variance / SCALE) * trust * (POINTS[outcome] - expected);
  return {
    value: Math.max(LOWEST_RATING, Math.round(own.value + change)),
    deviation: Math.max(LEAST_DEVIATION, Math.sqrt(variance)),
  };
}

export function formAfter(before: Form, opponent: Rating, outcome: Outcome): Form {
  const after = ratingAfter(before, opponent, outcome);
  const streak = outcome === 'wins' ? before.streak + 1 : 0;
  return {
    ...after,
    number: before.number + 1,
    peak: Math.max(before.peak ?? 0, after.value),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  };
}

export interface GameRating {
  readonly gameId: GameId;
  readonly value: number;
  readonly ratedGames: number;
}

/**
 * What a table orders a user by: their rating at one game, or with null their overall one. The games start from different
 * ratings, so that averages how far each has moved. While a user is placing only part counts, or one lucky win would lead.
 */
export function standingOf(ratings: readonly GameRating[], at: GameId | null): number {
  const played = ratings.reduce((sum, { ratedGames }) => sum + ratedGames, 0);
  const moved = ratings.reduce(
    (sum, { gameId, value, ratedGames }) => sum + (value - firstRating(gameId).value) * ratedGames,
    0,
  );
  const start = at ? firstRating(at).value : FIRST_OVERALL_RATING;
  return start + Math.round(moved / Math.max(played, PLACING_GAMES));
}

/** The rung that gives a player the most even game. */
export function nearestRung(gameId: GameId, { value }: Rating): number {
  const distances = games[gameId].ladder.ratings.map((rating) => Math.abs(rating - value));
  return 1 + distances.indexOf(Math.min(...distances));
}
