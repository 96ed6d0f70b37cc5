import type { Seat } from '../../seats.ts';
import { geometryOf } from '../geometry.ts';
import { flipsFrom, PASS, type ReversiState } from '../rules.ts';

/** The placement that flips most. Ties go to the top row, then on hex to the q nearest 0, then to the left. */
export function captureMost(state: ReversiState, seat: Seat): string {
  const { places, names } = geometryOf(state);
  const offCentre = (q: number): number => (state.shape === 'hex' ? Math.abs(q) : 0);
  const ranked = places
    .map((place, cell) => ({ ...place, name: names[cell], flips: flipsFrom(state, cell, seat).length }))
    .filter(({ flips }) => flips > 0)
    .sort((a, b) => b.flips - a.flips || a.r - b.r || offCentre(a.q) - offCentre(b.q) || a.q - b.q);
  return ranked.at(0)?.name ?? PASS;
}
