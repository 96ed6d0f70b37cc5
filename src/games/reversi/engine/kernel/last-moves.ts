// The last few moves, where ordering them and looking positions up would cost more than it saves. Like the solver's,
// each search answers whether the mover's score reaches `beta`: with a lower bound if so, and an upper bound if not.
import { countNode } from '../../../search/kernel/host';
import { around, bitOf, count, countLastFlips, finalScore, firstCell, flipsOf, withMirror } from './bitboard';

const BELOW_ANY: i32 = -66;
const FIRST_QUARTER: u64 = 0x0f0f0f0f;

// @inline
export function quarterOf(cell: i32): u64 {
  return FIRST_QUARTER << (cell & 0b100100);
}

// @inline
function ifOdd(empty: u64, quarter: u64): u64 {
  return quarter & -(popcnt(empty & quarter) & 1);
}

/** The quarters of the board with an odd number of empty cells. Playing there first tends to win their last move. */
export function oddQuarters(empty: u64): u64 {
  return (
    ifOdd(empty, quarterOf(0)) | ifOdd(empty, quarterOf(7)) | ifOdd(empty, quarterOf(56)) | ifOdd(empty, quarterOf(63))
  );
}

// @inline
function scoreWithOneLeft(own: u64, other: u64, cell: i32): i32 {
  const lead = 2 * count(own) - 63;
  const gained = countLastFlips(own, cell);
  if (gained > 0) return lead + 1 + 2 * gained;
  const lost = countLastFlips(other, cell);
  if (lost > 0) return lead - 1 - 2 * lost;
  return lead > 0 ? lead + 1 : lead - 1;
}

/** The score for placing on `cell` with only `last` left after it, or `BELOW_ANY` if that is not a move. */
// @inline
function scoreOfPlacing(own: u64, other: u64, flips: u64, cell: i32, last: i32): i32 {
  return flips === 0 ? BELOW_ANY : -scoreWithOneLeft(other ^ flips, own | flips | bitOf(cell), last);
}

function boundWithTwoLeft(own: u64, other: u64, beta: i32, wasPass: bool): i32 {
  const empty = ~(own | other);
  const first = firstCell(empty);
  const second = firstCell(empty & (empty - 1));
  const owns = withMirror(own);
  const others = withMirror(other);
  let best = scoreOfPlacing(own, other, flipsOf(owns, others, first), first, second);
  if (best >= beta) return best;
  best = max(best, scoreOfPlacing(own, other, flipsOf(owns, others, second), second, first));
  if (best > BELOW_ANY) return best;
  return wasPass ? finalScore(own, other) : -boundWithTwoLeft(other, own, 2 - beta, true);
}

/** Tries the empty cells of the `odd` quarters, and then the rest. */
export function boundByParity(own: u64, other: u64, odd: u64, beta: i32, wasPass: bool): i32 {
  countNode();
  const empty = ~(own | other);
  const leavesTwo = count(empty) === 3;
  const owns = withMirror(own);
  const others = withMirror(other);
  let best = BELOW_ANY;
  for (let left = empty & around(other); left !== 0;) {
    const cell = firstCell(select<u64>(left & odd, left, (left & odd) !== 0));
    left ^= bitOf(cell);
    const flips = flipsOf(owns, others, cell);
    if (flips === 0) continue;
    const placed = own | flips | bitOf(cell);
    const reply = leavesTwo
      ? boundWithTwoLeft(other ^ flips, placed, 2 - beta, false)
      : boundByParity(other ^ flips, placed, odd ^ quarterOf(cell), 2 - beta, false);
    best = max(best, -reply);
    if (best >= beta) return best;
  }
  if (best > BELOW_ANY) return best;
  return wasPass ? finalScore(own, other) : -boundByParity(other, own, odd, 2 - beta, true);
}
