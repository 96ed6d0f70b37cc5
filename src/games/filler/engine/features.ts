import { range } from '../../../base/arrays.ts';
import { opponentOf } from '../../seats.ts';
import { POWER_UPS } from '../pieces.ts';
import type { Board } from './board.ts';
import { bitCount } from './cell-sets.ts';

/**
 * Where a cell can lie, for each side in turn: sealed off by it; or contested, and on its rim, or at least 1, 2 or 4
 * steps nearer to it. The last zone is every contested cell. Zones overlap.
 */
const ZONES_PER_SIDE = 5;
const ZONES = 2 * ZONES_PER_SIDE + 1;
const CONTESTED = ZONES - 1;
const LONGEST_LEAD = 4;
/** The counts of cells in each zone come first, then those of each kind of power-up, then these three. */
const TO_MOVE = ZONES * (1 + POWER_UPS.length);
const RESTRICTED = TO_MOVE + 1;
const OTHER_RESTRICTED = TO_MOVE + 2;
export const FEATURE_COUNT = TO_MOVE + 3;

/** With this many contested cells or more, a game counts as wide open. */
const WIDE_OPEN = 100;

/** What Master's evaluation knows of a position, seen from the side to move. None of it depends on colours. */
export class Features {
  readonly counts = new Int32Array(FEATURE_COUNT);
  /** The margin, with sealed cells credited. */
  settled = 0;
  /** From 0, when no cell is contested, to 1. */
  openness = 0;
  readonly #board: Board;
  /** The words from one step's set of cells to the next one's, in `#own` and `#other`. */
  readonly #stride: number;
  /** All that each side reaches in one step, in two, and so on, after `LONGEST_LEAD` empty sets. */
  readonly #own: Int32Array;
  readonly #other: Int32Array;
  readonly #zones = new Int32Array(ZONES);
  /** Where the counts of a cell's power-up begin, by the cell's word and leading zeros. */
  readonly #countsOfCell: Int32Array;

  constructor(board: Board) {
    const { words } = board.sets;
    this.#board = board;
    this.#stride = words + 1;
    this.#own = new Int32Array(this.#stride * (32 * words + LONGEST_LEAD + 2));
    this.#other = this.#own.slice();
    this.#countsOfCell = Int32Array.from(range(32 * (words + 1)), (index) => {
      const kind = POWER_UPS.findIndex((each) => board.holding[each][index >> 5] << (index & 31) < 0);
      return ZONES * (1 + kind);
    });
  }

  measure(): void {
    const { position, sets } = this.#board;
    const { counts } = this;
    const zones = this.#zones;
    const last = this.#race();
    counts.fill(0);
    for (let word = 1; word <= sets.words; word++) {
      zones[CONTESTED] = this.#own[last + word] & this.#other[last + word];
      this.#findZones(0, this.#own, this.#other, word, last);
      this.#findZones(ZONES_PER_SIDE, this.#other, this.#own, word, last);
      for (let zone = 0; zone < ZONES; zone++) counts[zone] += bitCount(zones[zone]);
      for (let bits = position.powered[word]; bits !== 0; bits &= bits - 1) {
        const zeros = Math.clz32(bits & -bits);
        const first = this.#countsOfCell[32 * word + zeros];
        for (let zone = 0; zone < ZONES; zone++) counts[first + zone] += (zones[zone] << zeros) >>> 31;
      }
    }
    counts[TO_MOVE] = 1;
    counts[RESTRICTED] = (position.restricted >> position.turn) & 1;
    counts[OTHER_RESTRICTED] = (position.restricted >> opponentOf(position.turn)) & 1;
    this.settled = position.margin() + counts[0] - counts[ZONES_PER_SIDE];
    this.openness = Math.sqrt(Math.min(1, counts[CONTESTED] / WIDE_OPEN));
  }

  /** Floods from each blob, as if the other stood still. Returns where the last step's set begins. */
  #race(): number {
    const { position, sets } = this.#board;
    const { rims, turn, unclaimed } = position;
    const own = this.#own;
    const other = this.#other;
    const stride = this.#stride;
    let step = LONGEST_LEAD * stride;
    for (let word = 1; word < stride; word++) {
      own[step + word] = rims[turn][word];
      other[step + word] = rims[opponentOf(turn)][word];
    }
    for (let grown = 1; grown !== 0; step += stride) {
      grown = 0;
      for (let word = 1; word < stride; word++) {
        const at = step + word;
        const ownNext = sets.spread(own[at - 1], own[at], own[at + 1]) & unclaimed[word];
        const otherNext = sets.spread(other[at - 1], other[at], other[at + 1]) & unclaimed[word];
        grown |= (ownNext ^ own[at]) | (otherNext ^ other[at]);
        own[at + stride] = ownNext;
        other[at + stride] = otherNext;
      }
    }
    return step - stride;
  }

  #findZones(first: number, side: Int32Array, rival: Int32Array, word: number, last: number): void {
    const stride = this.#stride;
    const zones = this.#zones;
    const contested = zones[CONTESTED];
    const rim = LONGEST_LEAD * stride + word;
    let byOne = 0;
    let byTwo = 0;
    let byMost = 0;
    for (let at = rim; at < last + word; at += stride) {
      const unreached = contested & ~rival[at];
      if (unreached === 0) break;
      byOne |= side[at] & unreached;
      byTwo |= side[at - stride] & unreached;
      byMost |= side[at - (LONGEST_LEAD - 1) * stride] & unreached;
    }
    zones[first] = side[last + word] & ~contested;
    zones[first + 1] = side[rim] & contested;
    zones[first + 2] = byOne;
    zones[first + 3] = byTwo;
    zones[first + 4] = byMost;
  }
}
