// How a rung between the named levels plays. docs/engines.md has the method.
import type { Random } from '../../base/random.ts';
import type { ValuedMove } from './root.ts';

/** A search of `depth` plies, after which each move's value is misjudged by about `error`, in the game's own units. */
export interface Sight {
  readonly depth: number;
  readonly error: number;
}

/** The way to play this move. `ways` go from the weakest up, and a dial of 2.3 takes the fourth three times in ten. */
export const wayAt = <Way>(ways: readonly Way[], dial: number, random: Random): Way =>
  ways[Math.floor(dial + random.fraction())];

/** Bell-shaped, with a deviation of 1. Sums alone come out the same on every computer, where logarithms may not. */
const slip = (random: Random): number => 2 * (random.fraction() + random.fraction() + random.fraction()) - 3;

/** The move that looks best once each value is off by about `error`. So a small mistake is likelier than a large one. */
export function misjudgedBest(values: readonly ValuedMove[], error: number, random: Random): number {
  return values
    .map(({ move, value }) => ({ move, value: value + error * slip(random) }))
    .reduce((best, each) => (each.value > best.value ? each : best)).move;
}
