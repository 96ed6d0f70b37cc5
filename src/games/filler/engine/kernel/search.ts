// The depth-limited search: alpha-beta, as principal variation search. Values are in hundredths of a point.
import { countNode } from '../../../search/kernel/host';
import { isEmpty } from './cells';
import { estimateMargin } from './evaluation';
import { firstMove, legalMoves, rest, withFirst } from './moves';
import { isOver, play, Position, SHUFFLE, sweptMargin, takeBack, territory } from './position';
import { mix } from './random';
import { redeal } from './redeal';
import { AT_LEAST, AT_MOST, EXACTLY, fold, foldCells, recall, remember } from './table';

const POINT = 100;
const INFINITE = 1_000_000;

/** How many outcomes of a re-deal are averaged, and how many plies less each is searched to pay for that. */
const ROOT_SAMPLES = 8;
const ROOT_PLIES_SAVED = 3;
const DEEPER_SAMPLES = 3;
const DEEPER_PLIES_SAVED = 4;
/** Taken from a first move that captures nothing, or a player who can gain at any time would keep putting it off. */
const COST_OF_IDLING = POINT / 5;

/**
 * The full search has the fitted evaluation and the table, and averages over re-deals. The plain one has none of these:
 * it counts points, and `cellWorth` for each cell of territory.
 */
let isFull = false;
let cellWorth = 0;
let seed: u32 = 0;
/** Seeds the outcome of each re-deal. */
let sample: u32 = 0;

export function searchPlainly(worth: i32, outcomes: u32): void {
  isFull = false;
  cellWorth = worth;
  seed = outcomes;
}

export function searchFully(outcomes: u32): void {
  isFull = true;
  seed = outcomes;
}

/** The value of `move` for its player, `depth` plies deep, itself included. Only a bound outside the window. */
export function rootValue<Cells>(root: Position<Cells>, move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  sample = seed;
  if (!isFull) return valueAfter(root, move, depth, alpha, beta);
  if (root.redeals(move)) return averageAfter(root, move, depth - ROOT_PLIES_SAVED, ROOT_SAMPLES);
  const cost = isEmpty(root.captures(move)) ? COST_OF_IDLING : 0;
  return valueAfter(root, move, depth, alpha + cost, beta + cost) - cost;
}

/** The move that the full search found best here, or 0 if the table does not have it. */
export function expectedMove<Cells>(position: Position<Cells>): i32 {
  const entry = recall(keyOf(position));
  return entry ? entry.move : 0;
}

function valueAfter<Cells>(position: Position<Cells>, move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const after = play(position, move);
  const movesAgain = after.seat === position.seat;
  const value = movesAgain ? search(after, depth - 1, alpha, beta) : -search(after, depth - 1, -beta, -alpha);
  takeBack(after);
  return value;
}

/** Averaging keeps the search from planning on how one outcome falls. */
function averageAfter<Cells>(position: Position<Cells>, move: i32, depth: i32, samples: i32): i32 {
  // The evaluation is blind to colours, so it gives the same for every outcome.
  if (depth <= 1) return valueAfter(position, move, 1, -INFINITE, INFINITE);
  const outerSample = sample;
  let total = 0;
  for (let index = 0; index < samples; index++) {
    sample = mix(seed, index);
    total += valueAfter(position, move, depth, -INFINITE, INFINITE);
  }
  sample = outerSample;
  return i32(nearest(f32(total) / f32(samples)));
}

// @inline
function keyOf<Cells>(position: Position<Cells>): u64 {
  const standing = fold(position.redealKey, position.details(position.idleMoves) | (u64(position.margin) << 12));
  return foldCells(foldCells(standing, position.ownBlob), position.otherBlob);
}

function search<Cells>(position: Position<Cells>, depth: i32, alpha: i32, beta: i32): i32 {
  countNode();
  if (isOver(position)) return POINT * sweptMargin(position);
  if (depth === 0) {
    if (isFull) return i32(nearest(f32(POINT) * estimateMargin(position)));
    return POINT * position.margin + cellWorth * territory(position);
  }
  if (position.awaitsRedeal) redeal(position, sample);

  let moves = legalMoves(position);
  const key = isFull ? keyOf(position) : 0;
  const entry = isFull ? recall(key) : null;
  if (entry) {
    const settles = entry.bound === EXACTLY || (entry.bound === AT_LEAST ? entry.value >= beta : entry.value <= alpha);
    if (settles && i32(entry.depth) >= depth) return entry.value;
    moves = withFirst(moves, entry.move);
  }

  let best = -INFINITE;
  let bestMove = 0;
  for (; moves !== 0 && best < beta; moves = rest(moves)) {
    const move = firstMove(moves);
    const floor = max(alpha, best);
    let value: i32;
    // A bomb below the root, which deals only five cells again, gets one outcome.
    if (isFull && position.fires(move, SHUFFLE)) {
      value = averageAfter(position, move, depth - DEEPER_PLIES_SAVED, DEEPER_SAMPLES);
    } else {
      const scouts = bestMove !== 0 && depth > 1;
      value = valueAfter(position, move, depth, floor, scouts ? floor + 1 : beta);
      if (scouts && value > floor && value < beta) value = valueAfter(position, move, depth, floor, beta);
    }
    if (value > best) {
      best = value;
      bestMove = move;
    }
  }

  if (isFull) remember(key, depth, best, (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0), bestMove);
  return best;
}
