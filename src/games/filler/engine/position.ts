import { range } from '../../../base/arrays.ts';
import { forEachSeat, type Pair, type Seat, SEATS } from '../../seats.ts';
import { COLOURS } from '../pieces.ts';
import { blobColour, type FillerState } from '../state.ts';
import type { CellSet, CellSets } from './cell-sets.ts';

/** The cells of each colour, by its number. Only the unclaimed ones count. */
export type Layers = readonly CellSet[];

export const emptyLayers = (sets: CellSets): Layers => range(COLOURS.length + 1).map(() => sets.of());

/** One position on the line being searched. Each ply has its own, written over by every move that leads there. */
export class Position {
  readonly blobs: Pair<CellSet>;
  /** The unclaimed cells that touch each blob. */
  readonly rims: Pair<CellSet>;
  readonly unclaimed: CellSet;
  /** The cells that still hold a power-up. */
  readonly powered: CellSet;
  readonly blobColours: [number, number] = [0, 0];
  layers: Layers = [];
  /** Tells sampled re-deals apart. It is 0 until there has been one. */
  redeal = 0;
  turn: Seat = 0;
  /** Seat 0's points less seat 1's. */
  lead = 0;
  idleMoves = 0;
  /** A bit for each seat that a remove waits for. */
  restricted = 0;

  constructor(sets: CellSets) {
    this.blobs = forEachSeat(() => sets.of());
    this.rims = forEachSeat(() => sets.of());
    this.unclaimed = sets.of();
    this.powered = sets.of();
  }

  static of(sets: CellSets, state: FillerState): Position {
    const position = new Position(sets);
    position.layers = emptyLayers(sets);
    for (const [cell, owner] of state.owners.entries()) {
      sets.add(owner === null ? position.unclaimed : position.blobs[owner], cell);
      sets.add(position.layers[state.colours[cell]], cell);
      if (state.powerUps[cell]) sets.add(position.powered, cell);
    }
    for (const seat of SEATS) {
      sets.around(position.blobs[seat], position.unclaimed, position.rims[seat]);
      position.blobColours[seat] = blobColour(state, seat);
      if (state.isRestricted[seat]) position.restricted |= 1 << seat;
    }
    position.turn = state.turn ?? 0;
    position.lead = state.scores[0] - state.scores[1];
    position.idleMoves = state.idleMoves;
    return position;
  }

  /** The points of the side to move less the other's. */
  margin(): number {
    return this.turn === 0 ? this.lead : 0 - this.lead;
  }

  /** All but the cells and the points, packed into the low 13 bits. */
  details(idleMoves = this.idleMoves): number {
    const colours = this.blobColours[0] | (this.blobColours[1] << 3);
    return colours | (this.restricted << 6) | (this.turn << 8) | (idleMoves << 9);
  }
}
