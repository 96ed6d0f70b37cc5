import type { Level } from './levels.ts';

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

/** How each level did against the one below it, on the game's default board. The levels' ratings follow from it. */
export type Ladder = Readonly<Record<Exclude<Level, 'beginner'>, Tally>>;
