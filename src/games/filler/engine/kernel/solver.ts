// Null-window search for the final margin, on a board without a bomb or a shuffle.
//
// A cell is *live* if its capture can matter. Positions that differ only in other cells share one entry in the table.
// Those cells count only for the idle moves that end a game, so the search counts *quiet* moves, which capture no live
// cell. A proof that never meets six of them in a row is *general*: it holds whatever the other cells are. Any other
// proof is stored under a full key.
import { countNode } from '../../../search/kernel/host';
import { and, count, flood, or, overlap } from './cells';
import { entryOf, firstMove, inserted, legalMoves, MoveList, rest, TOP_RANK } from './moves';
import { IDLE_MOVES_THAT_END, play, Position, takeBack, territory } from './position';
import { arePowerUpsInPlay, doSealedCellsMatter, mostBonus, otherReach } from './stakes';
import { AT_LEAST, AT_MOST, Entry, fold, foldCells, recall, remember } from './table';

/** With fewer points than this between the bounds, racing the blobs to order moves costs more than it saves. */
const WORTH_A_RACE = 28;
/** Added to the idle moves in a key of all the unclaimed cells, to tell it from a key of the live ones. */
const FULL_KEY = 8;
const MIDDLE_RANK = TOP_RANK / 2;

/** Whether the last bound returned was general. */
let wasGeneral = true;
let hasFullKeys = false;

export function forgetFullKeys(): void {
  hasFullKeys = false;
}

/** A bound on the mover's final margin after `move`: a lower one if it is `goal` or more, else an upper one. */
export function boundAfter<Cells>(position: Position<Cells>, move: i32, goal: i32, quiet: i32): i32 {
  const after = play(position, move);
  const run = min(max(quiet, after.idleMoves), IDLE_MOVES_THAT_END);
  const bound = after.seat === position.seat ? search(after, goal, run) : -search(after, 1 - goal, run);
  takeBack(after);
  return bound;
}

/** Who owns a claimed cell matters only through the rims. */
// @inline
function keyOf<Cells>(position: Position<Cells>, cells: Cells, idleMoves: i32): u64 {
  const key = foldCells(fold(1, position.details(idleMoves)), cells);
  return foldCells(foldCells(key, and(cells, position.ownRim)), and(cells, position.otherRim));
}

function fullKeyOf<Cells>(position: Position<Cells>): u64 {
  return keyOf(position, position.unclaimed, FULL_KEY + position.idleMoves);
}

/** Entries hold what is gained on top of the settled margin. */
// @inline
function decides(entry: Entry, gain: i32): bool {
  return entry.value >= gain === (entry.bound === AT_LEAST);
}

function marginInRace<Cells>(position: Position<Cells>, move: i32): i32 {
  const after = play(position, move);
  const margin = after.margin + territory(after);
  takeBack(after);
  return (after.seat === position.seat ? margin : -margin) - position.margin;
}

function search<Cells>(position: Position<Cells>, goal: i32, quiet: i32): i32 {
  countNode();
  const own = flood(position.ownRim, position.unclaimed);
  const other = otherReach(position, own);
  const contested = and(own, other);
  // A cell that only one blob can reach is credited to it at once.
  const settled = position.margin + count(own) - count(other);
  let least = settled - count(contested);
  let most = settled + count(contested);
  let live = contested;
  if (arePowerUpsInPlay(position)) {
    most += mostBonus(position, own);
    least -= mostBonus(position, other);
    if (doSealedCellsMatter(position, own)) live = or(live, own);
    if (doSealedCellsMatter(position, other)) live = or(live, other);
  }
  wasGeneral = true;
  if (least >= goal) return least;
  if (most < goal) return most;
  wasGeneral = quiet < IDLE_MOVES_THAT_END;
  if (position.idleMoves >= IDLE_MOVES_THAT_END) return settled;

  const legal = legalMoves(position);
  for (let moves = legal; moves !== 0; moves = rest(moves)) {
    // The lower bound gave every contested cell to the opponent.
    const sure = least + 2 * count(and(position.captures(firstMove(moves)), contested));
    if (sure >= goal) return sure;
  }

  const generalKey = keyOf(position, live, quiet);
  let entry = recall(generalKey);
  if (entry && decides(entry, goal - settled)) return settled + entry.value;
  if (hasFullKeys) {
    const fullEntry = recall(fullKeyOf(position));
    wasGeneral = false;
    if (fullEntry && decides(fullEntry, goal - settled)) return settled + fullEntry.value;
    if (fullEntry) entry = fullEntry;
  }

  let bestMove: i32 = entry ? entry.move : 0;
  let ordered: MoveList = 0;
  for (let moves = legal; moves !== 0; moves = rest(moves)) {
    const move = firstMove(moves);
    let rank = MIDDLE_RANK + count(and(position.captures(move), contested));
    if (move === bestMove) rank = TOP_RANK;
    else if (most - least >= WORTH_A_RACE) rank += marginInRace(position, move);
    ordered = inserted(ordered, entryOf(move, min(max(rank, 0), TOP_RANK)));
  }

  let best = i32.MIN_VALUE;
  let isGeneral = true;
  for (; ordered !== 0 && best < goal; ordered = rest(ordered)) {
    const move = firstMove(ordered);
    const bound = boundAfter(position, move, goal, overlap(position.captures(move), live) ? 0 : quiet + 1);
    isGeneral = wasGeneral && (isGeneral || bound >= goal);
    if (bound > best) {
      best = bound;
      bestMove = move;
    }
  }

  wasGeneral = isGeneral && quiet < IDLE_MOVES_THAT_END;
  if (!wasGeneral) hasFullKeys = true;
  const key = wasGeneral ? generalKey : fullKeyOf(position);
  remember(key, (most - least) >> 1, best - settled, best >= goal ? AT_LEAST : AT_MOST, bestMove);
  return best;
}
