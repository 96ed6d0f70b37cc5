import type { Random } from '../../random.ts';
import { opponentOf, type Seat, SEATS } from '../../seats.ts';
import { redeal } from '../deal.ts';
import { BOMBED_CELLS } from '../move.ts';
import { COLOURS } from '../pieces.ts';
import type { FillerState } from '../state.ts';
import type { CellSets } from './cell-sets.ts';
import { layersOf, type Position } from './position.ts';

/** Bombs and shuffles on a search's line of positions, which begins at `start`. */
export class Redeals {
  readonly #sets: CellSets;
  readonly #start: FillerState;
  readonly #line: readonly Position[];

  constructor(sets: CellSets, start: FillerState, line: readonly Position[]) {
    this.#sets = sets;
    this.#start = start;
    this.#line = line;
  }

  bomb(ply: number, bomber: Seat, random: Random): void {
    const position = this.#line[ply];
    const victim = opponentOf(bomber);
    const cells = this.#newestCells(ply, victim);
    for (const cell of cells) {
      this.#sets.toggle(position.blobs[victim], cell);
      this.#sets.toggle(position.unclaimed, cell);
    }
    for (const seat of SEATS) this.#sets.around(position.blobs[seat], position.unclaimed, position.rims[seat]);
    position.lead += bomber === 0 ? cells.length : -cells.length;
    this.#redeal(position, cells, random);
  }

  shuffle(ply: number, random: Random): void {
    const position = this.#line[ply];
    this.#redeal(position, this.#sets.cellsOf(position.unclaimed), random);
  }

  #newestCells(ply: number, seat: Seat): number[] {
    const sets = this.#sets;
    const line = this.#line;
    const history = this.#start.blobs[seat].slice(1);
    for (let step = 1; step <= ply; step++) {
      const gained = line[step].blobs[seat].map((bits, word) => bits & ~line[step - 1].blobs[seat][word]);
      history.push(...sets.cellsOf(gained));
    }
    // An earlier bomb leaves cells in the history that are gone, or were captured again.
    const kept = [...new Set(history.reverse())].filter((cell) => sets.has(line[ply].blobs[seat], cell));
    return kept.slice(0, BOMBED_CELLS);
  }

  #redeal(position: Position, cells: readonly number[], random: Random): void {
    const sets = this.#sets;
    const colours = [...this.#start.colours];
    for (const colour of COLOURS) for (const cell of sets.cellsOf(position.layers[colour])) colours[cell] = colour;
    for (const seat of SEATS) {
      for (const cell of sets.cellsOf(position.blobs[seat])) colours[cell] = position.blobColours[seat];
    }
    position.layers = layersOf(sets, redeal(this.#start, colours, cells, random));
  }
}
