import { forEachSeat, opponentOf, type Pair, type Seat } from '../../seats.ts';
import { COLOURS } from '../pieces.ts';
import type { Board } from './board.ts';
import { bitCount, type CellSet } from './cell-sets.ts';

/** What is settled in a board's position and what is still to play for. The margins assume that no bomb is left. */
export class Stakes {
  /** The margin of the side to move, with each cell that only one blob can reach credited to it. */
  settled = 0;
  /** Bounds on that side's final margin, however the game goes. */
  least = 0;
  most = 0;
  /** The cells that both blobs can reach. */
  readonly contested: CellSet;
  /** The cells whose capture can matter. Taking any other only restarts the count of idle moves. */
  readonly live: CellSet;
  readonly #board: Board;
  readonly #reach: Pair<CellSet>;
  readonly #powered: CellSet;

  constructor(board: Board) {
    this.#board = board;
    this.contested = board.sets.of();
    this.live = board.sets.of();
    this.#reach = forEachSeat(() => board.sets.of());
    this.#powered = board.sets.of();
  }

  measure(): void {
    const { sets, position } = this.#board;
    const { rims, unclaimed, powered, turn } = position;
    const own = this.#reach[turn];
    const other = this.#reach[opponentOf(turn)];
    sets.flood(rims[turn], unclaimed, own);
    // Every region touches a blob, so the other one reaches at least all the rest.
    for (let word = 1; word <= sets.words; word++) {
      other[word] = rims[opponentOf(turn)][word] | (unclaimed[word] & ~own[word]);
    }
    sets.flood(other, unclaimed, other);

    let settled = position.margin();
    let contested = 0;
    let powerUps = position.restricted;
    for (let word = 1; word <= sets.words; word++) {
      const shared = own[word] & other[word];
      this.contested[word] = shared;
      this.live[word] = shared;
      contested += bitCount(shared);
      settled += bitCount(own[word]) - bitCount(other[word]);
      powerUps |= powered[word];
    }
    this.settled = settled;
    this.least = settled - contested;
    this.most = settled + contested;
    if (powerUps === 0) return;
    this.most += this.#allowForPowerUps(turn);
    this.least -= this.#allowForPowerUps(opponentOf(turn));
  }

  /** Adds the cells that power-ups give a part to play, and returns the most that they can add to a seat's points. */
  #allowForPowerUps(seat: Seat): number {
    const { sets, position, holding } = this.#board;
    const reach = this.#reach[seat];
    const powered = this.#powered;
    // A remove ranks colours by all the cells that they capture.
    const matters =
      position.restricted !== 0 ||
      sets.overlap(position.powered, holding.remove) ||
      sets.overlap(position.powered, reach);
    if (!matters) return 0;
    for (let word = 1; word <= sets.words; word++) {
      this.live[word] |= reach[word];
      powered[word] = position.powered[word] & reach[word];
    }

    let bonus = sets.countShared(powered, holding.plus);
    if (!sets.overlap(powered, holding.double)) return bonus;
    for (let colour = 1; colour <= COLOURS.length; colour++) {
      let doubles = 0;
      let points = 0;
      for (let word = 1; word <= sets.words; word++) {
        const layer = position.layers[colour][word];
        doubles |= layer & powered[word] & holding.double[word];
        points += bitCount(layer & reach[word]) + bitCount(layer & powered[word] & holding.plus[word]);
      }
      if (doubles !== 0) bonus += points;
    }
    return bonus;
  }
}
