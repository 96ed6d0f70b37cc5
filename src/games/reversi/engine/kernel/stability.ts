import { count, FIRST_COLUMN, INNER_COLUMNS } from './bitboard';

const INNER_ROWS: u64 = 0x00ffffffffffff00;
const LAST_COLUMN: u64 = 0x8080808080808080;
const EVERYWHERE: u64 = 0xffffffffffffffff;

/** The cells that share a line with an empty one. A step up must land in `up`, and a step down in `down`. */
// @inline
function inOpenLines(empty: u64, step: u64, up: u64, down: u64): u64 {
  let open = empty | (up & (empty << step)) | (down & (empty >> step));
  const upTwice = up & (up << step);
  const downTwice = down & (down >> step);
  open |= (upTwice & (open << (2 * step))) | (downTwice & (open >> (2 * step)));
  const upFourTimes = upTwice & (upTwice << (2 * step));
  const downFourTimes = downTwice & (downTwice >> (2 * step));
  return open | (upFourTimes & (open << (4 * step))) | (downFourTimes & (open >> (4 * step)));
}

/**
 * Those of one side's `discs` that are sure never to flip. A disc is safe along a line that is full, or in which it
 * has the edge or a stable disc of its own side beside it.
 */
function stableAmong(discs: u64, empty: u64): u64 {
  const inner = INNER_COLUMNS & INNER_ROWS;
  const safeAcross = ~(INNER_COLUMNS & inOpenLines(empty, 1, ~FIRST_COLUMN, ~LAST_COLUMN));
  const safeDown = ~(INNER_ROWS & inOpenLines(empty, 8, EVERYWHERE, EVERYWHERE));
  const safeDownLeft = ~(inner & inOpenLines(empty, 7, ~LAST_COLUMN, ~FIRST_COLUMN));
  const safeDownRight = ~(inner & inOpenLines(empty, 9, ~FIRST_COLUMN, ~LAST_COLUMN));
  let stable: u64 = 0;
  let before: u64;
  do {
    before = stable;
    stable =
      discs &
      (safeAcross | (before << 1) | (before >> 1)) &
      (safeDown | (before << 8) | (before >> 8)) &
      (safeDownLeft | (before << 7) | (before >> 7)) &
      (safeDownRight | (before << 9) | (before >> 9));
  } while (stable !== before);
  return stable;
}

/** The most that the mover can score, as the other side keeps its stable discs. Only worked out if it may matter. */
// @inline
export function ceilingOf(own: u64, other: u64, empties: i32, beta: i32): i32 {
  const mayMatter = 64 - 2 * count(other) + empties < beta;
  return mayMatter ? 64 - 2 * count(stableAmong(other, ~(own | other))) : 64;
}
