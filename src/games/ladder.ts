// Twenty opponents in each game, from Beginner up to Master. docs/engines.md has the method.
import { range } from '../base/arrays.ts';
import type { GameState } from './game.ts';
import { type Level, LEVELS, type Strength } from './levels.ts';

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

export const TOP_RUNG = 20;
export const RUNGS = range(TOP_RUNG).map((index) => index + 1);

export interface Ladder<State extends GameState = GameState> {
  /** The rung that each named level stands on. Stored games name the others by number, so these never move. */
  readonly levels: Readonly<Record<Level, number>>;
  /** Each rung's rating, from the lowest. */
  readonly ratings: readonly number[];
  /** Each rung's setting of the engine's dial on this kind of board, or null where a level stands. */
  dialsFor(state: State): readonly (number | null)[];
}

export const rungOf = ({ levels }: Ladder, { level, rung }: Strength): number => (level ? levels[level] : rung);

/** A rung where a level stands is that level, with its name, face and leaderboards. */
export function strengthAt({ levels }: Ladder, rung: number): Strength {
  const level = LEVELS.find((each) => levels[each] === rung);
  return level ? { level } : { rung };
}
