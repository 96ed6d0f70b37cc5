import { range } from '../../../base/arrays.ts';
import { SEATS } from '../../seats.ts';
import { COLUMNS, LINE } from '../rules.ts';
import { LINES } from './lines.ts';
import { mirrored } from './position.ts';

// The evaluation adds up a weight for each line that only one player has discs on, chosen by which cells they are on.
// So it can tell a threat on an odd row from one on an even row, which is what most games turn on.

/** A line's pattern has a bit for each disc on it: the low four for seat 0, and the high four for seat 1. */
export const PATTERNS = 1 << (2 * LINE);
export const FULL_LINE = (1 << LINE) - 1;
export const NO_FEATURE = -1;

/** The first weight is that of having the move. */
export const TEMPO = 0;

const inOrder = (cells: readonly number[]): string => cells.toSorted((a, b) => a - b).join();
const reflected = (cell: number): number => cell - (cell % COLUMNS) + mirrored(cell % COLUMNS);

/** By `line * PATTERNS + pattern`, the place of its weight. Mirror images share one. */
export function numberFeatures(): Int16Array {
  const features = new Int16Array(LINES.length * PATTERNS).fill(NO_FEATURE);
  const places = new Map<string, number>();
  for (const [line, cells] of LINES.entries()) {
    for (const taken of range(FULL_LINE).slice(1)) {
      const discs = cells.filter((_, step) => (taken >> step) & 1);
      const [shape] = [
        `${inOrder(cells)}/${inOrder(discs)}`,
        `${inOrder(cells.map(reflected))}/${inOrder(discs.map(reflected))}`,
      ].sort();
      const place = places.get(shape) ?? TEMPO + 1 + SEATS.length * places.size;
      places.set(shape, place);
      for (const seat of SEATS) features[line * PATTERNS + (taken << (LINE * seat))] = place + seat;
    }
  }
  return features;
}

/** Values are for seat 0, in thousandths: 1000 is as good as won. */
export interface Evaluation {
  readonly tempo: number;
  /** By `line * PATTERNS + pattern`. */
  readonly worth: Int16Array;
}

export const evaluationOf = (weights: readonly number[]): Evaluation => ({
  tempo: weights[TEMPO],
  worth: numberFeatures().map((feature) => (feature === NO_FEATURE ? 0 : weights[feature])),
});
