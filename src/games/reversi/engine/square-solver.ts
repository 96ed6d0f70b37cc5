import { AT_LEAST, AT_MOST, NO_MOVE, type TranspositionTable } from '../../search/transposition-table.ts';
import { countBits, HIGH_FACTOR, LOW_FACTOR, lowestBit, stir } from './bits.ts';
import type { Board } from './board.ts';
import {
  countHalves,
  countLastFlips,
  fillLineTables,
  findPlacements,
  OTHER_HIGH,
  OTHER_LOW,
  OWN_HIGH,
  OWN_LOW,
  pass,
  place,
  PLACEMENTS_HIGH,
  PLACEMENTS_LOW,
  POSITION,
  words,
} from './square-bits.ts';

// The last moves on 8 × 8 under forced passing, where a solver spends nearly all its time. Each search answers
// whether the mover's score reaches `beta`, with a lower bound if it does and an upper bound if not.

export const MOST_EMPTIES = 12;
/** With fewer empty cells, ordering the moves and looking positions up cost more than they save. */
const FEWEST_ORDERED = 6;
const FEWEST_STORED = 7;
const BELOW_ANY = -65;
const TRIED = 1 << 20;
const LOW_CORNERS = 0x81;
const HIGH_CORNERS = 0x81 << 24;

/** How early to try a cell of a quarter of the board, corner first: 0 is earliest. */
const RANKS = [0, 7, 1, 2, 7, 8, 6, 5, 1, 6, 3, 4, 2, 5, 4, 4];
const fold = (line: number): number => Math.min(line, 7 - line);
const rankOf = (cell: number): number => RANKS[4 * fold(cell >> 3) + fold(cell & 7)];
const quarterOf = (cell: number): number => (cell >> 5) * 2 + ((cell >> 2) & 1);
const CELLS_IN_ORDER = Uint8Array.from({ length: 64 }, (_, cell) => cell).sort((a, b) => rankOf(a) - rankOf(b));

// The empty cells are listed once, and a set of them is a mask over that list: `left` holds those still empty, and
// `odd` those in a quarter with an odd number left. Playing there first tends to win that quarter's last move.
const cells = new Uint8Array(MOST_EMPTIES);
const ranks = new Uint8Array(MOST_EMPTIES);
const sameQuarter = new Int32Array(MOST_EMPTIES);
const quarters = new Int32Array(4);
const keys = new Int32Array(words.length / POSITION);
let hasLineTables = false;

function finalScore(at: number, empties: number): number {
  const lead = 2 * countHalves(at + OWN_LOW) + empties - 64;
  if (lead === 0) return 0;
  return lead > 0 ? lead + empties : lead - empties;
}

function scoreWithOneLeft(at: number, cell: number): number {
  const lead = 2 * countHalves(at + OWN_LOW) - 63;
  const gained = countLastFlips(at + OWN_LOW, cell);
  if (gained > 0) return lead + 1 + 2 * gained;
  const lost = countLastFlips(at + OTHER_LOW, cell);
  if (lost > 0) return lead - 1 - 2 * lost;
  return lead > 0 ? lead + 1 : lead - 1;
}

function searchByParity(at: number, left: number, odd: number, beta: number, wasPass: boolean): number {
  const next = at + POSITION;
  let best = BELOW_ANY;
  for (let untried = (left & odd) | ((left & ~odd) << MOST_EMPTIES); untried !== 0; untried &= untried - 1) {
    const bit = lowestBit(untried);
    const index = bit < MOST_EMPTIES ? bit : bit - MOST_EMPTIES;
    if (!place(at, cells[index], next)) continue;
    const rest = left ^ (1 << index);
    const reply =
      (rest & (rest - 1)) === 0
        ? scoreWithOneLeft(next, cells[lowestBit(rest)])
        : searchByParity(next, rest, odd ^ sameQuarter[index], 1 - beta, false);
    best = Math.max(best, 0 - reply);
    if (best >= beta) return best;
  }
  if (best > BELOW_ANY) return best;
  if (wasPass) return finalScore(at, countBits(left));
  pass(at, next);
  return 0 - searchByParity(next, left, odd, 1 - beta, true);
}

function hashOf(at: number, factor: number): number {
  const own = stir(stir(0, words[at + OWN_LOW], factor), words[at + OWN_HIGH], factor);
  return Math.imul(stir(stir(own, words[at + OTHER_LOW], factor), words[at + OTHER_HIGH], factor), factor) >> 1;
}

/** Plays every placement into the positions from `first` on, keyed by the replies it leaves. Gives where they end. */
function expand(at: number, first: number, left: number, odd: number, likeliest: number): number {
  let child = first;
  for (let untried = left; untried !== 0; untried &= untried - 1) {
    const index = lowestBit(untried);
    const cell = cells[index];
    if (((words[at + PLACEMENTS_LOW + (cell >> 5)] >> cell) & 1) === 0) continue;
    const to = child * POSITION;
    place(at, cell, to);
    findPlacements(to);
    const corners = countBits(
      (words[to + PLACEMENTS_LOW] & LOW_CORNERS) | (words[to + PLACEMENTS_HIGH] & HIGH_CORNERS),
    );
    const cost = 4 * (countHalves(to + PLACEMENTS_LOW) + corners) + ranks[index] - 2 * ((odd >> index) & 1) + 2;
    keys[child++] = (cell === likeliest ? 0 : cost << 4) | index;
  }
  return child;
}

/** The position at `at` has its placements. Positions from number `first` on are free. */
function searchInOrder(
  table: TranspositionTable,
  at: number,
  first: number,
  left: number,
  odd: number,
  beta: number,
): number {
  const empties = countBits(left);
  if ((words[at + PLACEMENTS_LOW] | words[at + PLACEMENTS_HIGH]) === 0) {
    const next = first * POSITION;
    pass(at, next);
    findPlacements(next);
    if ((words[next + PLACEMENTS_LOW] | words[next + PLACEMENTS_HIGH]) === 0) return finalScore(at, empties);
    return 0 - searchInOrder(table, next, first + 1, left, odd, 1 - beta);
  }

  const isStored = empties >= FEWEST_STORED;
  const hashLow = isStored ? hashOf(at, LOW_FACTOR) : 0;
  const hashHigh = isStored ? hashOf(at, HIGH_FACTOR) : 0;
  const entry = isStored ? table.find(hashLow, hashHigh) : -1;
  let bestCell = NO_MOVE;
  if (entry >= 0) {
    const known = table.valueAt(entry);
    if (table.boundAt(entry) === AT_LEAST ? known >= beta : known < beta) return known;
    bestCell = table.moveAt(entry);
  }

  const end = expand(at, first, left, odd, bestCell);
  let best = BELOW_ANY;
  for (let tried = first; tried < end && best < beta; tried++) {
    let child = first;
    for (let other = first + 1; other < end; other++) if (keys[other] < keys[child]) child = other;
    const index = keys[child] & 15;
    keys[child] = TRIED;
    const rest = left ^ (1 << index);
    const value =
      empties > FEWEST_ORDERED
        ? 0 - searchInOrder(table, child * POSITION, end, rest, odd ^ sameQuarter[index], 1 - beta)
        : 0 - searchByParity(moved(child, end), rest, odd ^ sameQuarter[index], 1 - beta, false);
    if (value > best) {
      best = value;
      bestCell = cells[index];
    }
  }
  if (isStored) table.store(hashLow, hashHigh, empties, best, best >= beta ? AT_LEAST : AT_MOST, bestCell);
  return best;
}

/** Copies a position's discs to where nothing follows them, and gives that offset. */
function moved(from: number, to: number): number {
  for (let word = OWN_LOW; word <= OTHER_HIGH; word++) words[to * POSITION + word] = words[from * POSITION + word];
  return to * POSITION;
}

export const suitsBitboards = (board: Board): boolean => board.isSquare && board.rows === 8 && !board.passesFreely;

function halfOf(board: Board, seat: number, firstRow: number): number {
  let half = 0;
  for (let row = 0; row < 4; row++) half |= (board.discsInRow(seat, firstRow + row) >> 1) << (8 * row);
  return half;
}

/** A bound on the mover's score. The board must have from 2 to `MOST_EMPTIES` empty cells. */
export function boundOnSquare(board: Board, table: TranspositionTable, beta: number): number {
  if (!hasLineTables) fillLineTables();
  hasLineTables = true;
  words[OWN_LOW] = halfOf(board, board.turn, 1);
  words[OWN_HIGH] = halfOf(board, board.turn, 5);
  words[OTHER_LOW] = halfOf(board, board.turn ^ 1, 1);
  words[OTHER_HIGH] = halfOf(board, board.turn ^ 1, 5);

  let count = 0;
  let odd = 0;
  quarters.fill(0);
  for (const cell of CELLS_IN_ORDER) {
    if (((words[OWN_LOW + (cell >> 5)] | words[OTHER_LOW + (cell >> 5)]) >> cell) & 1) continue;
    quarters[quarterOf(cell)] |= 1 << count;
    ranks[count] = rankOf(cell);
    cells[count++] = cell;
  }
  for (let index = 0; index < count; index++) {
    sameQuarter[index] = quarters[quarterOf(cells[index])];
    odd ^= sameQuarter[index];
  }

  const left = (1 << count) - 1;
  if (count < FEWEST_ORDERED) return searchByParity(0, left, odd, beta, false);
  findPlacements(0);
  return searchInOrder(table, 0, 1, left, odd, beta);
}
