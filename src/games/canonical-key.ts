import { type Seat, SEATS } from './seats.ts';

/**
 * One key for all the ways to write a position down. `imagesFor` gives the board under each of its symmetries, as one
 * seat sees it. Seeing it as the side to move does makes a position the same as its twin with the seats swapped.
 */
export function canonicalKey(turn: Seat | null, imagesFor: (seat: Seat) => string[]): string {
  return turn === null ? `over ${SEATS.flatMap(imagesFor).toSorted()[0]}` : imagesFor(turn).toSorted()[0];
}

/** A cell in such an image: the seat's own disc, the other's, or none. */
export function discSeenBy(seat: Seat, owner: Seat | null): string {
  if (owner === null) return '_';
  return owner === seat ? 'X' : 'O';
}
