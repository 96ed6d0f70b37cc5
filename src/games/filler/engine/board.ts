import { range } from '../../../base/arrays.ts';
import { mix, Random } from '../../../base/random.ts';
import { opponentOf } from '../../seats.ts';
import { IDLE_MOVES_THAT_END } from '../move.ts';
import { COLOURS, type PowerUp } from '../pieces.ts';
import type { FillerState } from '../state.ts';
import { bitCount, type CellSet, CellSets } from './cell-sets.ts';
import { Position } from './position.ts';
import { Redeals } from './redeals.ts';

export const MOST_OPTIONS = 4;

/** The rules on sets of cells, made for search. A move is a colour. */
export class Board {
  readonly sets: CellSets;
  /** Where each kind of power-up lay at the start. */
  readonly holding: Readonly<Record<PowerUp, CellSet>>;
  position: Position;
  /** How many moves have been made. */
  ply = 0;
  /** Seeds the outcome of each bomb and shuffle. */
  sample = 0;
  readonly #line: Position[];
  readonly #redeals: Redeals;
  readonly #fired: CellSet;
  readonly #reach: CellSet;
  readonly #ranks = new Int32Array(MOST_OPTIONS);

  constructor(state: FillerState) {
    const sets = new CellSets(state);
    const where = (kind: PowerUp): CellSet =>
      sets.of(range(state.powerUps.length).filter((cell) => state.powerUps[cell] === kind));
    this.sets = sets;
    this.holding = {
      plus: where('plus'),
      double: where('double'),
      bomb: where('bomb'),
      shuffle: where('shuffle'),
      remove: where('remove'),
      skip: where('skip'),
    };
    this.position = Position.of(sets, state);
    this.#line = [this.position];
    this.#redeals = new Redeals(sets, state.blobs, this.#line);
    this.#fired = sets.of();
    this.#reach = sets.of();
  }

  /** Writes the legal colours from `offset` on, those that capture most first, and gives their number. */
  listMoves(moves: Int16Array, offset: number): number {
    const { blobColours, rims, layers, turn, restricted } = this.position;
    const ranks = this.#ranks;
    let count = 0;
    for (let colour = 1; colour <= COLOURS.length; colour++) {
      if (colour === blobColours[0] || colour === blobColours[1]) continue;
      const cells = this.sets.countShared(rims[turn], layers[colour]);
      let index = count++;
      for (; index > 0 && ranks[index - 1] < cells; index--) {
        ranks[index] = ranks[index - 1];
        moves[offset + index] = moves[offset + index - 1];
      }
      ranks[index] = cells;
      moves[offset + index] = colour;
    }
    if ((restricted & (1 << turn)) === 0) return count;

    // Remove takes the first two, unless one of them is the last that captures anything.
    const spared = ranks[2] > 0 || ranks[0] === 0 ? 2 : ranks[1] > 0 ? 1 : 0;
    moves[offset] = moves[offset + spared];
    moves[offset + 1] = moves[offset + 3];
    return 2;
  }

  /** The legal colours, those that capture most first. */
  legalMoves(): number[] {
    const moves = new Int16Array(MOST_OPTIONS);
    return [...moves.subarray(0, this.listMoves(moves, 0))];
  }

  make(colour: number): void {
    const { sets } = this;
    const before = this.position;
    if (++this.ply === this.#line.length) this.#line.push(new Position(sets));
    const after = this.#line[this.ply];
    const mover = before.turn;
    const opponent = opponentOf(mover);
    const rim = before.rims[mover];
    const layer = before.layers[colour];
    const blob = after.blobs[mover];

    let cells = 0;
    let fired = 0;
    for (let word = 1; word <= sets.words; word++) {
      const captured = rim[word] & layer[word];
      cells += bitCount(captured);
      fired |= before.powered[word] & captured;
      blob[word] = before.blobs[mover][word] | captured;
      after.blobs[opponent][word] = before.blobs[opponent][word];
      after.rims[opponent][word] = before.rims[opponent][word] & ~captured;
      after.unclaimed[word] = before.unclaimed[word] & ~captured;
      after.powered[word] = before.powered[word] & ~captured;
    }
    sets.around(blob, after.unclaimed, after.rims[mover]);
    after.blobColours[mover] = colour;
    after.blobColours[opponent] = before.blobColours[opponent];
    after.layers = before.layers;
    after.redeal = before.redeal;
    after.turn = opponent;
    after.lead = before.lead + (mover === 0 ? cells : -cells);
    after.idleMoves = cells > 0 ? 0 : before.idleMoves + 1;
    after.restricted = before.restricted & (1 << opponent);
    this.position = after;
    if (fired !== 0) this.#fire(before, cells);
  }

  unmake(): void {
    this.position = this.#line[--this.ply];
  }

  isOver(): boolean {
    const { idleMoves, powered, rims, unclaimed } = this.position;
    if (idleMoves >= IDLE_MOVES_THAT_END) return true;
    if (this.sets.overlap(powered, powered) || this.sets.overlap(rims[0], rims[1])) return false;
    this.sets.flood(rims[0], unclaimed, this.#reach);
    return !this.sets.overlap(this.#reach, rims[1]);
  }

  /** The margin of the side to move, were the game to end here with its closing sweep. */
  sweptMargin(): number {
    const { rims, unclaimed, turn } = this.position;
    this.sets.flood(rims[turn], unclaimed, this.#reach);
    const own = this.sets.count(this.#reach);
    this.sets.flood(rims[opponentOf(turn)], unclaimed, this.#reach);
    return this.position.margin() + own - this.sets.count(this.#reach);
  }

  /** How many of `cells` the side to move would capture with `colour`. */
  countCaptures(colour: number, cells: CellSet): number {
    const { rims, layers, turn } = this.position;
    const rim = rims[turn];
    const layer = layers[colour];
    let count = 0;
    for (let word = 1; word <= this.sets.words; word++) count += bitCount(rim[word] & layer[word] & cells[word]);
    return count;
  }

  /** Whether the side to move would capture a power-up that lies on one of `cells`. */
  wouldFire(colour: number, cells: CellSet): boolean {
    const { rims, layers, turn, powered } = this.position;
    for (let word = 1; word <= this.sets.words; word++) {
      if ((cells[word] & powered[word] & rims[turn][word] & layers[colour][word]) !== 0) return true;
    }
    return false;
  }

  wouldRedeal(colour: number): boolean {
    return this.wouldFire(colour, this.holding.bomb) || this.wouldFire(colour, this.holding.shuffle);
  }

  isChanceInPlay(): boolean {
    const { powered } = this.position;
    return this.sets.overlap(powered, this.holding.bomb) || this.sets.overlap(powered, this.holding.shuffle);
  }

  #fire(before: Position, cells: number): void {
    const { sets, holding, position } = this;
    const fired = this.#fired;
    for (let word = 1; word <= sets.words; word++) fired[word] = before.powered[word] & ~position.powered[word];
    const mover = before.turn;
    const points = (cells + sets.countShared(fired, holding.plus)) * (sets.overlap(fired, holding.double) ? 2 : 1);
    position.lead = before.lead + (mover === 0 ? points : -points);
    if (sets.overlap(fired, holding.remove)) position.restricted |= 1 << opponentOf(mover);
    if (sets.overlap(fired, holding.skip)) position.turn = mover;

    const bombs = sets.overlap(fired, holding.bomb);
    const shuffles = sets.overlap(fired, holding.shuffle);
    if (!bombs && !shuffles) return;
    const random = new Random(this.sample);
    position.redeal = position.unclaimed.reduce(mix, mix(before.redeal, this.sample)) | 1;
    if (bombs) this.#redeals.bomb(this.ply, mover, random);
    if (shuffles) this.#redeals.shuffle(this.ply, random);
  }
}
