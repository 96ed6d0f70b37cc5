import { canonicalKey, discSeenBy } from '../canonical-key.ts';
import { geometryOf, type Outline, type Place, type Shape } from './geometry.ts';
import type { ReversiState } from './rules.ts';

/** For each turn and mirror image of the board, where each cell goes. */
function findSymmetries(outline: Outline): number[][] {
  const { places } = geometryOf(outline);
  const isHex = outline.shape === 'hex';
  const turned = ({ q, r }: Place): Place => (isHex ? { q: -r, r: q + r } : { q: outline.extent - 1 - r, r: q });
  const mirrored = ({ q, r }: Place): Place => ({ q: r, r: q });
  const cellAt = new Map(places.map(({ q, r }, cell) => [`${q},${r}`, cell]));

  const turns = [places];
  while (turns.length < (isHex ? 6 : 4)) turns.push(turns[turns.length - 1].map(turned));
  const images = turns.flatMap((image) => [image, image.map(mirrored)]);
  return images.map((image) => image.flatMap(({ q, r }) => cellAt.get(`${q},${r}`) ?? []));
}

const found: Record<Shape, number[][][]> = { hex: [], square: [] };

export function positionKey(state: ReversiState): string {
  const symmetries = (found[state.shape][state.extent] ??= findSymmetries(state));
  return canonicalKey(state.turn, (seat) => {
    const discs = state.cells.map((owner) => discSeenBy(seat, owner));
    // Only the image that sorts first is spelt out, since a review asks for the key of every position of its game.
    const first = symmetries.reduce((best, image) => {
      const at = image.findIndex((cell, place) => discs[cell] !== discs[best[place]]);
      return at >= 0 && discs[image[at]] < discs[best[at]] ? image : best;
    });
    return [first.map((cell) => discs[cell]).join('')];
  });
}
