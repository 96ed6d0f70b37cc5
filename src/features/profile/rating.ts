// Glickman's Glicko system, one game at a time.
import { rungOf, type Tally } from '../../games/ladder.ts';
import type { Level, Strength } from '../../games/levels.ts';
import { GAME_IDS, games, type GameId } from '../../games/registry.ts';

export interface Rating {
  readonly value: number;
  /** How unsure the value is. The larger it is, the further one game moves the value. */
  readonly deviation: number;
}

/** What one game does to a rating. */
export interface RatingStep {
  readonly change: number;
  readonly deviation: number;
}

/** A user's rating at one game after `number` rated games of it, with the last one's change and their records so far. */
export interface RatingState extends Rating, RatingStep {
  readonly number: number;
  readonly peak: number | null;
  readonly streak: number;
  readonly bestStreak: number;
}

const POINTS = { wins: 1, draws: 0.5, losses: 0 } as const;

/** The column of a tally that a game goes in. */
export type Outcome = keyof Tally;

/** Rating points for each factor of e in the odds: 400 points are ten to one. */
const SCALE = 400 / Math.LN10;
/** About Easy's. Every rating is worked out from these, so they stay when the ladder is measured again. */
const FIRST_RATINGS: Readonly<Record<GameId, number>> = { filler: 1100, reversi: 860, connect4: 1090 };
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

export const firstRating = (gameId: GameId): RatingState => ({
  value: FIRST_RATINGS[gameId],
  deviation: FIRST_DEVIATION,
  change: 0,
  number: 0,
  peak: null,
  streak: 0,
  bestStreak: 0,
});

/** A user's first results swing too far to mean much, so their rating is not shown until they have this many. */
export const PLACING_GAMES = 5;

export const isPlacing = (ratedGames: number): boolean => ratedGames < PLACING_GAMES;

export const isProvisional = ({ deviation }: Rating): boolean => deviation > SETTLED_DEVIATION;

export function stepOf(own: Rating, opponent: Rating, outcome: Outcome): RatingStep {
  const trust = 1 / Math.sqrt(1 + 3 * (opponent.deviation / SCALE / Math.PI) ** 2);
  const expected = 1 / (1 + Math.exp((trust * (opponent.value - own.value)) / SCALE));
  const variance = 1 / (1 / own.deviation ** 2 + (trust / SCALE) ** 2 * expected * (1 - expected));
  const change = (variance / SCALE) * trust * (POINTS[outcome] - expected);
  return {
    change: Math.max(LOWEST_RATING, Math.round(own.value + change)) - own.value,
    deviation: Math.max(LEAST_DEVIATION, Math.sqrt(variance)),
  };
}

export function stateAfterGame(before: RatingState, { change, deviation }: RatingStep, outcome: Outcome): RatingState {
  const value = before.value + change;
  const streak = outcome === 'wins' ? before.streak + 1 : 0;
  const records = { peak: Math.max(before.peak ?? 0, value), bestStreak: Math.max(before.bestStreak, streak) };
  return { value, deviation, change, number: before.number + 1, streak, ...records };
}

/** The games start from different ratings, so this averages how far each has moved. A loss can only lower it. */
export function overallRating(ratingAt: (gameId: GameId) => Rating): number {
  const moved = GAME_IDS.reduce((sum, gameId) => sum + ratingAt(gameId).value - FIRST_RATINGS[gameId], 0);
  return FIRST_OVERALL_RATING + Math.round(moved / GAME_IDS.length);
}
