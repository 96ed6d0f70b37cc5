// Sets of cells, one bit a cell, with whole rows packed into each 64-bit word. The kernel is generic in `Cells`, the
// smallest type that holds the board: a u64 (Classic), a v128 (Advanced) or a `Wide` (up to 16 by 16).
// The compiler makes a copy of each function for each type, and keeps only that type's branch.

/** The address of two v128 in the scratch space. Like the other two types it is a value, and is never changed. */
export type Wide = usize;

export const MOST_WORDS = 4;
const SCRATCH_BYTES: usize = 32 << 20;

export let wordCount: i32 = 0;
let cellsPerWord: i32 = 0;
let rowShift: i32 = 0;
let lastRowShift: i32 = 0;
let pastFirstColumn: u64 = 0;

/** A stack, of which an ordinary search touches a few kilobytes. */
export const SCRATCH = heap.alloc(SCRATCH_BYTES);
export let scratchTop = SCRATCH;

/** Frees each `Wide` that was made since `scratchTop` was `mark`. */
// @inline
export function releaseScratch(mark: usize): void {
  scratchTop = mark;
}

export function setGrid(columns: i32, rows: i32): void {
  const rowsPerWord = 64 / columns;
  wordCount = (rows + rowsPerWord - 1) / rowsPerWord;
  cellsPerWord = rowsPerWord * columns;
  rowShift = columns;
  lastRowShift = cellsPerWord - columns;
  pastFirstColumn = ~u64(0);
  for (let row = 0; row < rowsPerWord; row++) pastFirstColumn ^= u64(1) << (row * columns);
}

function wide<Cells>(top: v128, bottom: v128): Cells {
  const cells = scratchTop;
  scratchTop += 32;
  v128.store(cells, top);
  v128.store(cells, bottom, 16);
  return changetype<Cells>(cells);
}

// @inline
function topOf<Cells>(cells: Cells): v128 {
  return v128.load(changetype<Wide>(cells));
}

// @inline
function bottomOf<Cells>(cells: Cells): v128 {
  return v128.load(changetype<Wide>(cells), 16);
}

/** The set whose `MOST_WORDS` words are at `address`. */
// @inline
export function fromWords<Cells>(address: usize): Cells {
  if (sizeof<Cells>() >= 8) return load<Cells>(address);
  return wide<Cells>(v128.load(address), v128.load(address, 16));
}

// @inline
export function wordOf<Cells>(cells: Cells, index: i32): u64 {
  if (sizeof<Cells>() === 8) return changetype<u64>(cells);
  if (!isVector<Cells>()) return load<u64>(changetype<Wide>(cells) + 8 * index);
  const pair = changetype<v128>(cells);
  return index === 0 ? i64x2.extract_lane(pair, 0) : i64x2.extract_lane(pair, 1);
}

// @inline
export function wordsIn<Cells>(): i32 {
  return sizeof<Cells>() >= 8 ? i32(sizeof<Cells>() / 8) : MOST_WORDS;
}

const NO_WORDS = memory.data(8 * MOST_WORDS, 16);

// @inline
export function none<Cells>(): Cells {
  return fromWords<Cells>(NO_WORDS);
}

// @inline
export function or<Cells>(a: Cells, b: Cells): Cells {
  if (sizeof<Cells>() === 8) return changetype<Cells>(changetype<u64>(a) | changetype<u64>(b));
  if (isVector<Cells>()) return changetype<Cells>(v128.or(changetype<v128>(a), changetype<v128>(b)));
  return wide<Cells>(v128.or(topOf(a), topOf(b)), v128.or(bottomOf(a), bottomOf(b)));
}

// @inline
export function and<Cells>(a: Cells, b: Cells): Cells {
  if (sizeof<Cells>() === 8) return changetype<Cells>(changetype<u64>(a) & changetype<u64>(b));
  if (isVector<Cells>()) return changetype<Cells>(v128.and(changetype<v128>(a), changetype<v128>(b)));
  return wide<Cells>(v128.and(topOf(a), topOf(b)), v128.and(bottomOf(a), bottomOf(b)));
}

// @inline
export function without<Cells>(a: Cells, b: Cells): Cells {
  if (sizeof<Cells>() === 8) return changetype<Cells>(changetype<u64>(a) & ~changetype<u64>(b));
  if (isVector<Cells>()) return changetype<Cells>(v128.andnot(changetype<v128>(a), changetype<v128>(b)));
  return wide<Cells>(v128.andnot(topOf(a), topOf(b)), v128.andnot(bottomOf(a), bottomOf(b)));
}

// @inline
export function isEmpty<Cells>(cells: Cells): bool {
  if (sizeof<Cells>() === 8) return changetype<u64>(cells) === 0;
  if (isVector<Cells>()) return !v128.any_true(changetype<v128>(cells));
  return !v128.any_true(v128.or(topOf(cells), bottomOf(cells)));
}

// @inline
export function overlap<Cells>(a: Cells, b: Cells): bool {
  return !isEmpty(and(a, b));
}

// @inline
export function count<Cells>(cells: Cells): i32 {
  let total = popcnt(wordOf(cells, 0));
  if (wordsIn<Cells>() > 1) total += popcnt(wordOf(cells, 1));
  if (wordsIn<Cells>() > 2) total += popcnt(wordOf(cells, 2)) + popcnt(wordOf(cells, 3));
  return i32(total);
}

/** A word's cells and all that touch them, given the words around it. The caller masks off what is past the grid. */
// @inline
export function spreadWord(above: u64, word: u64, below: u64): u64 {
  const sideways = ((word << 1) & pastFirstColumn) | ((word & pastFirstColumn) >> 1);
  const upAndDown = (word << rowShift) | (word >> rowShift);
  return word | sideways | upAndDown | (above >> lastRowShift) | (below << lastRowShift);
}

/** `spreadWord` on two words at once, given the pairs around them. */
// @inline
function spreadPair(above: v128, pair: v128, below: v128): v128 {
  const mask = i64x2.splat(pastFirstColumn);
  const sideways = v128.or(v128.and(i64x2.shl(pair, 1), mask), i64x2.shr_u(v128.and(pair, mask), 1));
  const upAndDown = v128.or(i64x2.shl(pair, rowShift), i64x2.shr_u(pair, rowShift));
  const fromAbove = i64x2.shr_u(i64x2.shuffle(above, pair, 1, 2), lastRowShift);
  const fromBelow = i64x2.shl(i64x2.shuffle(pair, below, 1, 2), lastRowShift);
  return v128.or(v128.or(pair, sideways), v128.or(upAndDown, v128.or(fromAbove, fromBelow)));
}

/** The cells of `within` that are in `cells` or touch them. */
// @inline
export function grow<Cells>(cells: Cells, within: Cells): Cells {
  if (sizeof<Cells>() === 8) return and(changetype<Cells>(spreadWord(0, changetype<u64>(cells), 0)), within);
  const edge = i64x2.splat(0);
  if (isVector<Cells>()) return and(changetype<Cells>(spreadPair(edge, changetype<v128>(cells), edge)), within);
  return wide<Cells>(
    v128.and(spreadPair(edge, topOf(cells), bottomOf(cells)), topOf(within)),
    v128.and(spreadPair(topOf(cells), bottomOf(cells), edge), bottomOf(within)),
  );
}

/** The cells of `within` that join `starts`, which are among them. */
// @inline
export function flood<Cells>(starts: Cells, within: Cells): Cells {
  let before = starts;
  let after = grow(before, within);
  while (!isEmpty(without(after, before))) {
    before = grow(after, within);
    after = grow(before, within);
  }
  return after;
}

/** Adds a cell to the set whose words are at `address`. */
export function addCell(address: usize, cell: i32): void {
  const word = address + 8 * (cell / cellsPerWord);
  store<u64>(word, load<u64>(word) | (u64(1) << (cell % cellsPerWord)));
}

const SPARE_WORDS = memory.data(8 * MOST_WORDS, 16);

export function only<Cells>(cell: i32): Cells {
  memory.fill(SPARE_WORDS, 0, 8 * MOST_WORDS);
  addCell(SPARE_WORDS, cell);
  return fromWords<Cells>(SPARE_WORDS);
}

/** The last in reading order, of a set that is not empty. */
// @inline
export function lastCellOf<Cells>(cells: Cells): i32 {
  let index = wordsIn<Cells>() - 1;
  while (wordOf(cells, index) === 0) index--;
  return index * cellsPerWord + 63 - i32(clz(wordOf(cells, index)));
}
