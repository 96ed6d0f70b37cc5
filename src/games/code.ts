import type { Choices } from './game.ts';

/** One choice among `base`: `value` is from 0 up to, but never, `base`. */
export type Digit = readonly [value: number, base: number];

/** Gives the next digit's value. Past the last digit it gives 0. */
export type NextDigit = (base: number) => number;

/** How a game's set-up goes into a game code. Codes outlive releases, so none of it may ever change. */
export interface SetupCode<Setup> {
  /** Tells the games apart: from 0 to 14. */
  readonly tag: number;
  write(setup: Setup): Digit[];
  /** Asks for the digits that `write` gave, with the same bases. The game's schema then checks the choices. */
  read(next: NextDigit): Choices;
}

export const digitOf = <Option>(option: Option, options: readonly Option[]): Digit => [
  options.indexOf(option),
  options.length,
];

export const nextOf = <Option>(next: NextDigit, options: readonly Option[]): Option => options[next(options.length)];
