import { geometryOf, type Outline, type Place } from './geometry.ts';

/** On a smaller hex board the rim is too near the first discs. */
const LEAST_RADIUS = 3;
/** Sixths of a turn from the first corner. Opposite corners come in pairs. */
const HEX_ORDER = [0, 3, 1, 4, 2, 5];

const turned = ({ q, r }: Place, sixths: number): Place =>
  sixths === 0 ? { q, r } : turned({ q: -r, r: q + r }, sixths - 1);

function cornerPlaces({ shape, extent }: Outline): Place[] {
  const last = extent - 1;
  // prettier-ignore
  if (shape === 'square') return [{ q: 0, r: 0 }, { q: last, r: last }, { q: last, r: 0 }, { q: 0, r: last }];
  // With an even radius no disc ever stands on a corner. The next cell along the rim cannot be flipped either.
  const first = { q: extent % 2 === 0 ? 1 : 0, r: -extent };
  return extent < LEAST_RADIUS ? [] : HEX_ORDER.map((sixths) => turned(first, sixths));
}

/** The cells that a head start gives, in order. Saved games and codes depend on them, so they must never change. */
export function cornersOf(outline: Outline): number[] {
  const { places } = geometryOf(outline);
  return cornerPlaces(outline).map(({ q, r }) => places.findIndex((place) => place.q === q && place.r === r));
}
