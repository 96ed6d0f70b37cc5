import { bitOf, count, landings } from './board';

// These weights are tuned for the fewest nodes on random positions of 11 to 17 discs.
const THREAT: i32 = 20;
const THREAT_ONE_UP: i32 = 20;
const FORCING: i32 = 25;
const SPOILS_OWN_THREAT: i32 = -60;
/** By bit, so a line here is a column of the board. */
// prettier-ignore
const CELL_WORTH = memory.data<u8>([
   6, 10, 14, 16, 16, 24, 0,
   9, 15, 21, 23, 21, 27, 0,
  17, 25, 33, 35, 31, 35, 0,
  27, 35, 43, 45, 41, 45, 0,
  17, 25, 33, 35, 31, 35, 0,
   9, 15, 21, 23, 21, 27, 0,
   6, 10, 14, 16, 16, 24, 0,
]);

/** How early to try a move. `threats` are the mover's after it, and `danger` is the opponent's. */
// @inline
export function worthOfMove(move: u64, filled: u64, threats: u64, danger: u64): i32 {
  const next = landings(filled | move);
  // A threat just above one of the opponent's never comes to anything.
  const live = threats & ~(danger << 1);
  return (
    <i32>load<u8>(CELL_WORTH + bitOf(move)) +
    THREAT * count(live) +
    THREAT_ONE_UP * count(live & (next << 1)) +
    select(FORCING, 0, (live & next) !== 0) +
    select(SPOILS_OWN_THREAT, 0, (threats & (move << 1)) !== 0)
  );
}
