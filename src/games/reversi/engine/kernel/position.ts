// A position of any board, as the searches see it. Othello's rules are in bitboard.ts, and the others' in rows.ts.
import { bitOf, count, firstCell, flipsOf, placementsOfTwo, withMirror } from './bitboard';
import { addToRows, clearRows, findInRows, listInRows, MOST_CELLS, placeInRows, ROWS_BYTES, swapSides } from './rows';

/** Any other move is the number of a cell, in reading order. */
export const PASS: i32 = MOST_CELLS;
export const NO_MOVE: i32 = PASS + 1;

/** Stands for what has not been worked out yet. */
export const UNKNOWN: i32 = i32.MIN_VALUE;

/**
 * A position is worth the same after 0, 1 or 2 passes in a row: whoever would place after the third could as well
 * place at once. So a search sees the game end after one pass by each side.
 */
const PASSES_AT_REST: i32 = 2;

// A position's frame: its fields, then what `Position` gives the addresses of.
export const LANES_BYTES: usize = 288;
const LANES: usize = 96;
const ROWS: usize = LANES + LANES_BYTES;
const FOUND: usize = ROWS + ROWS_BYTES;
const FLIPPED: usize = FOUND + ROWS_BYTES;
const MOVES: usize = FLIPPED + 128;
const FRAME_BYTES: usize = MOVES + 4 * (MOST_CELLS + 1);

export let isOthello = false;
export let passesFreely = false;
let isSquare = false;

@unmanaged
export class Position {
  /** In Othello, the mover's discs and the other side's. On other boards, two hashes of the discs. */
  own: u64 = 0;
  other: u64 = 0;
  /** Othello's only. */
  placements: u64 = 0;
  /** What `move` flipped: in Othello the cells, and on other boards how many are listed at `flipped`. */
  flips: u64 = 0;
  /** The move that led here. */
  move: i32 = 0;
  empties: i32 = 0;
  /** The mover's discs less the other side's. */
  lead: i32 = 0;
  passesLeft: i32 = 0;
  /** Each side's number of placements, once `survey` has counted them. */
  mobility: i32 = 0;
  otherMobility: i32 = 0;
  evaluation: i32 = 0;
  /** The best move of the last search from here. */
  best: i32 = 0;
  hasLanes: bool = false;

  // @inline
  at(offset: usize): usize {
    return changetype<usize>(this) + offset;
  }

  // @inline
  get parent(): Position {
    return changetype<Position>(changetype<usize>(this) - FRAME_BYTES);
  }

  /** How each pattern is filled: see evaluation.ts. */
  // @inline
  get lanes(): usize {
    return this.at(LANES);
  }

  // @inline
  get flipped(): usize {
    return this.at(FLIPPED);
  }

  /** A word for each move: see moves.ts. */
  // @inline
  get moves(): usize {
    return this.at(MOVES);
  }

  /** With `other`, what the tables know it by. */
  // @inline
  get key(): u64 {
    return this.own ^ (<u64>this.passesLeft);
  }
}

/** The line being searched lies in frames from here on. It may have a pass for every cell. */
export const root = changetype<Position>((heap.alloc(FRAME_BYTES * 2 * (MOST_CELLS + 4)) + 63) & ~63);

/** Two numbers for each cell. A position's hashes add those of the mover's discs, and subtract the other side's. */
const HASHES = memory.data(16 * MOST_CELLS, 16);

for (let index = 0, hash: u64 = 1; index < 2 * MOST_CELLS; index++) {
  hash = (hash ^ (hash >> 29)) * 0xbf58476d1ce4e5b9 + 0x9e3779b97f4a7c15;
  store<u64>(HASHES + 8 * index, hash ^ (hash >> 32));
}

// @inline
function hashesOf(cell: i32): v128 {
  return v128.load(16 * cell, HASHES);
}

/** Starts `root` as a board without cells. */
export function clearRoot(rows: i32, square: bool, freely: bool, passesLeft: i32): void {
  isSquare = square;
  passesFreely = freely;
  isOthello = square && rows === 8 && !freely;
  clearRows(rows, square);
  memory.fill(root.at(0), 0, FRAME_BYTES);
  root.passesLeft = freely ? passesLeft : PASSES_AT_REST;
  root.mobility = root.evaluation = UNKNOWN;
  root.hasLanes = true;
}

/** `disc` is 1 for the mover's, -1 for the other side's, and 0 for none. */
export function addToRoot(cell: i32, row: i32, column: i32, disc: i32): void {
  root.empties += i32(disc === 0);
  root.lead += disc;
  if (isOthello) {
    if (disc > 0) root.own |= bitOf(cell);
    if (disc < 0) root.other |= bitOf(cell);
    return;
  }
  addToRows(root.at(ROWS), cell, row, column, disc);
  v128.store(root.at(0), i64x2.add(v128.load(root.at(0)), i64x2.mul(hashesOf(cell), i64x2.splat(disc))));
}

function playInRows(position: Position, child: Position, move: i32): i32 {
  swapSides(position.at(ROWS), child.at(ROWS));
  let hashes = v128.load(position.at(0));
  let flips = 0;
  if (move !== PASS) {
    flips = placeInRows(child.at(ROWS), move, child.flipped);
    hashes = i64x2.add(hashes, hashesOf(move));
  }
  for (let index = 0; index < flips; index++) {
    hashes = i64x2.add(hashes, i64x2.shl(hashesOf(load<u16>(child.flipped + 2 * index)), 1));
  }
  v128.store(child.at(0), i64x2.neg(hashes));
  child.flips = flips;
  return flips;
}

// @inline
function playOthello(position: Position, child: Position, move: i32): i32 {
  const own = position.own;
  const other = position.other;
  const flips = move === PASS ? 0 : flipsOf(withMirror(own), withMirror(other), move);
  child.own = other ^ flips;
  child.other = move === PASS ? own : own | flips | bitOf(move);
  child.flips = flips;
  return count(flips);
}

/** The position after a legal move. It lasts until the next move is played from `position`. */
// @inline
export function play(position: Position, move: i32): Position {
  const child = changetype<Position>(position.at(FRAME_BYTES));
  const flips = isOthello ? playOthello(position, child, move) : playInRows(position, child, move);
  const placed = i32(move !== PASS);
  child.move = move;
  child.empties = position.empties - placed;
  child.lead = -position.lead - placed - 2 * flips;
  child.passesLeft = move === PASS && passesFreely ? position.passesLeft - 1 : PASSES_AT_REST;
  child.mobility = child.evaluation = UNKNOWN;
  child.hasLanes = false;
  return child;
}

/** Finds both sides' placements. */
// @inline
export function survey(position: Position): void {
  if (position.mobility !== UNKNOWN) return;
  if (isOthello) {
    const placements = placementsOfTwo(i64x2(position.own, position.other), i64x2(position.other, position.own));
    position.placements = i64x2.extract_lane(placements, 0);
    position.mobility = count(i64x2.extract_lane(placements, 0));
    position.otherMobility = count(i64x2.extract_lane(placements, 1));
  } else {
    const counts = findInRows(position.at(ROWS), position.at(FOUND));
    position.mobility = <i32>counts;
    position.otherMobility = <i32>(counts >> 32);
  }
}

// @inline
export function isOver(position: Position): bool {
  survey(position);
  return position.passesLeft === 0 || (position.mobility | position.otherMobility) === 0;
}

/** Writes the placements of a surveyed position at its `moves`, and gives where they end. */
// @inline
export function listPlacements(position: Position): usize {
  if (!isOthello) return listInRows(position.at(FOUND), position.moves);
  let end = position.moves;
  for (let left = position.placements; left !== 0; left &= left - 1, end += 4) store<i32>(end, firstCell(left));
  return end;
}

/** The mover's score if the game ended here. On a square board the empty cells go to the winner. */
// @inline
export function scoreAsItStands(position: Position): i32 {
  const lead = position.lead;
  return isSquare ? lead + position.empties * (i32(lead > 0) - i32(lead < 0)) : lead;
}
