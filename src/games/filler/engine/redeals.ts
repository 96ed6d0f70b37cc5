import type { Random } from '../../../base/random.ts';
import { opponentOf, type Pair, type Seat } from '../../seats.ts';
import { BOMBED_CELLS } from '../move.ts';
import { COLOURS } from '../pieces.ts';
import type { CellSet, CellSets } from './cell-sets.ts';
import { emptyLayers, type Layers, type Position } from './position.ts';

/** Bombs and shuffles on a search's line of positions. From the same `Random` they deal as the rules do. */
export class Redeals {
  readonly #sets: CellSets;
  readonly #firstBlobs: Pair<readonly number[]>;
  readonly #line: readonly Position[];
  readonly #layersByPly = new Map<number, Layers>();
  readonly #bombed: CellSet;
  readonly #options = new Int32Array(COLOURS.length);

  /** `firstBlobs` are those of the line's first position, oldest cell first. */
  constructor(sets: CellSets, firstBlobs: Pair<readonly number[]>, line: readonly Position[]) {
    this.#sets = sets;
    this.#firstBlobs = firstBlobs;
    this.#line = line;
    this.#bombed = sets.of();
  }

  bomb(ply: number, bomber: Seat, random: Random): void {
    const sets = this.#sets;
    const position = this.#line[ply];
    const { blobs, rims, unclaimed } = position;
    const victim = opponentOf(bomber);
    const cells = this.#findNewest(ply, victim);
    for (let word = 1; word <= sets.words; word++) {
      blobs[victim][word] ^= this.#bombed[word];
      unclaimed[word] |= this.#bombed[word];
    }
    sets.around(blobs[0], unclaimed, rims[0]);
    sets.around(blobs[1], unclaimed, rims[1]);
    position.lead += bomber === 0 ? cells : -cells;
    this.#redeal(ply, this.#bombed, random);
  }

  shuffle(ply: number, random: Random): void {
    this.#redeal(ply, this.#line[ply].unclaimed, random);
  }

  /** Fills `#bombed` by walking back along the line, and gives its number of cells. */
  #findNewest(ply: number, seat: Seat): number {
    const sets = this.#sets;
    const line = this.#line;
    const blob = line[ply].blobs[seat];
    const bombed = this.#bombed.fill(0);
    let cells = 0;
    for (let step = ply; step > 0 && cells < BOMBED_CELLS; step--) {
      for (let word = sets.words; word > 0; word--) {
        let gained = line[step].blobs[seat][word] & ~line[step - 1].blobs[seat][word] & blob[word] & ~bombed[word];
        for (; gained !== 0 && cells < BOMBED_CELLS; cells++) {
          const last = 1 << (31 - Math.clz32(gained));
          bombed[word] |= last;
          gained ^= last;
        }
      }
    }
    const older = this.#firstBlobs[seat];
    for (let index = older.length - 1; index > 0 && cells < BOMBED_CELLS; index--) {
      const word = sets.wordOf(older[index]);
      if ((blob[word] & ~bombed[word] & sets.bitOf(older[index])) === 0) continue;
      sets.add(bombed, older[index]);
      cells++;
    }
    return cells;
  }

  #redeal(ply: number, cells: CellSet, random: Random): void {
    const sets = this.#sets;
    const layers = this.#keepAllBut(ply, cells);
    for (let word = 1; word <= sets.words; word++) {
      for (let bits = cells[word]; bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits;
        let count = 0;
        for (let colour = 1; colour <= COLOURS.length; colour++) {
          if (!sets.touches(word, bit, layers[colour])) this.#options[count++] = colour;
        }
        layers[this.#options[random.below(count)]][word] |= bit;
      }
    }
  }

  /** Gives a ply layers of its own, in which the blobs show their colours and `cells` have none. */
  #keepAllBut(ply: number, cells: CellSet): Layers {
    const position = this.#line[ply];
    const { blobs, blobColours, unclaimed } = position;
    const layers = this.#layersByPly.get(ply) ?? emptyLayers(this.#sets);
    this.#layersByPly.set(ply, layers);
    for (let word = 1; word <= this.#sets.words; word++) {
      const kept = unclaimed[word] & ~cells[word];
      for (let colour = 1; colour <= COLOURS.length; colour++) {
        layers[colour][word] = position.layers[colour][word] & kept;
      }
      layers[blobColours[0]][word] |= blobs[0][word];
      layers[blobColours[1]][word] |= blobs[1][word];
    }
    return (position.layers = layers);
  }
}
