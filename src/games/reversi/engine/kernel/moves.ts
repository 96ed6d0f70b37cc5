// A list of moves, from a position's `moves` to an `end`. Each is a word, with the move's cost above the move itself.

const MOVE_BITS: i32 = 9;

// @inline
export function moveAt(place: usize): i32 {
  return load<i32>(place) & ((1 << MOVE_BITS) - 1);
}

// @inline
export function setMove(place: usize, move: i32, cost: i32): void {
  store<i32>(place, (cost << MOVE_BITS) | move);
}

/** Brings the cheapest move to `first`, and gives it. Most searches stop after a move or two, so sorting would be waste. */
// @inline
export function takeCheapest(first: usize, end: usize): i32 {
  let least = load<i32>(first);
  for (let place = first + 4; place < end; place += 4) {
    const word = load<i32>(place);
    store<i32>(place, max(word, least));
    least = min(word, least);
  }
  store<i32>(first, least);
  return moveAt(first);
}

/** Brings `move` to `first` if it is listed, and gives where the others begin. */
// @inline
export function bringForward(move: i32, first: usize, end: usize): usize {
  for (let place = first; place < end; place += 4) {
    if (moveAt(place) !== move) continue;
    store<i32>(place, load<i32>(first));
    store<i32>(first, move);
    return first + 4;
  }
  return first;
}
