import { forEachSeat, opponentOf, type Pair } from '../../seats.ts';
import type { CellSet, CellSets } from './cell-sets.ts';
import type { Position } from './position.ts';

/** Races the two blobs over the unclaimed cells, a step at a time. */
export class Territory {
  readonly #sets: CellSets;
  readonly #reached: Pair<CellSet>;

  constructor(sets: CellSets) {
    this.#sets = sets;
    this.#reached = forEachSeat(() => sets.of());
  }

  /** The cells that the side to move reaches first, less those that the other does. */
  balance({ rims, unclaimed, turn }: Position): number {
    const sets = this.#sets;
    const own = this.#reached[0];
    const other = this.#reached[1];
    own.set(rims[turn]);
    other.set(rims[opponentOf(turn)]);
    for (let grown = 1; grown !== 0;) {
      grown = 0;
      let ownAbove = 0;
      let otherAbove = 0;
      for (let word = 1; word <= sets.words; word++) {
        const free = unclaimed[word] & ~(own[word] | other[word]);
        const ownStep = sets.spread(ownAbove, own[word], own[word + 1]) & free;
        const otherStep = sets.spread(otherAbove, other[word], other[word + 1]) & free;
        ownAbove = own[word];
        otherAbove = other[word];
        own[word] |= ownStep;
        other[word] |= otherStep;
        grown |= ownStep | otherStep;
      }
    }
    return sets.count(own) - sets.count(other);
  }
}
