// What the Filler engine can call: ../board.ts describes each function. It has one position in hand, and each call
// goes on to the copy of the code for that board's type of `Cells`.
import { reportNodes } from '../../../search/kernel/host';
import { count, releaseScratch, scratchTop, Wide, wordCount } from './cells';
import { estimateMargin } from './evaluation';
import { firstMove, legalMoves, rest } from './moves';
import { isOver, LINE, play, Position, POSITION_BYTES, PositionHeader, sweptMargin } from './position';
import { redeal } from './redeal';
import { expectedMove, rootValue } from './search';
import { boundAfter, forgetFullKeys } from './solver';
import { contestedCells } from './stakes';
import { layOutCells } from './start';
import { emptyTable } from './table';

export { setWeight } from './evaluation';
export { searchFully, searchPlainly } from './search';
export { addClaimed, addPowerUp, addUnclaimed, clearBoard } from './start';

let current = changetype<PositionHeader>(LINE);
/** The scratch space up to here holds the line's sets. A search that was stopped leaves more. */
let lineMark: usize = 0;

function inHand<Cells>(): Position<Cells> {
  releaseScratch(lineMark);
  return changetype<Position<Cells>>(current);
}

// @inline
function small(): Position<u64> {
  return inHand<u64>();
}

// @inline
function medium(): Position<v128> {
  return inHand<v128>();
}

// @inline
function large(): Position<Wide> {
  return inHand<Wide>();
}

export function setSide(isToMove: bool, colour: i32, isRestricted: bool): void {
  const first = changetype<PositionHeader>(LINE);
  if (isToMove) {
    first.ownColour = colour;
    first.isOwnRestricted = isRestricted;
  } else {
    first.otherColour = colour;
    first.isOtherRestricted = isRestricted;
  }
}

/** Takes in hand the position that has been described. */
export function start(seat: i32, margin: i32, idleMoves: i32): void {
  emptyTable();
  forgetFullKeys();
  current = changetype<PositionHeader>(LINE);
  current.seat = seat;
  current.margin = margin;
  current.idleMoves = idleMoves;
  if (wordCount === 1) layOutCells(small());
  else if (wordCount === 2) layOutCells(medium());
  else layOutCells(large());
  lineMark = scratchTop;
}

function advance<Cells>(position: Position<Cells>, colour: i32, sample: u32): PositionHeader {
  const after = play(position, colour);
  if (after.awaitsRedeal) redeal(after, sample);
  lineMark = scratchTop;
  return after;
}

export function make(colour: i32, sample: u32): void {
  if (wordCount === 1) current = advance(small(), colour, sample);
  else current = wordCount === 2 ? advance(medium(), colour, sample) : advance(large(), colour, sample);
}

export function unmake(): void {
  lineMark = current.scratchMark;
  current = changetype<PositionHeader>(changetype<usize>(current) - POSITION_BYTES);
}

export function turn(): i32 {
  return current.seat;
}

export function legalMove(index: i32): i32 {
  let moves = wordCount === 1 ? legalMoves(small()) : wordCount === 2 ? legalMoves(medium()) : legalMoves(large());
  for (; index > 0; index--) moves = rest(moves);
  return moves === 0 ? 0 : firstMove(moves);
}

export function haul(colour: i32): i32 {
  if (wordCount === 1) return count(small().captures(colour));
  return wordCount === 2 ? count(medium().captures(colour)) : count(large().captures(colour));
}

export function wouldRedeal(colour: i32): bool {
  if (wordCount === 1) return small().redeals(colour);
  return wordCount === 2 ? medium().redeals(colour) : large().redeals(colour);
}

export function hasEnded(): bool {
  return wordCount === 1 ? isOver(small()) : wordCount === 2 ? isOver(medium()) : isOver(large());
}

export function finalMargin(): i32 {
  return wordCount === 1 ? sweptMargin(small()) : wordCount === 2 ? sweptMargin(medium()) : sweptMargin(large());
}

export function contestedCount(): i32 {
  if (wordCount === 1) return count(contestedCells(small()));
  return wordCount === 2 ? count(contestedCells(medium())) : count(contestedCells(large()));
}

export function evaluate(): f32 {
  if (wordCount === 1) return estimateMargin(small());
  return wordCount === 2 ? estimateMargin(medium()) : estimateMargin(large());
}

function reported(value: i32): i32 {
  reportNodes();
  return value;
}

export function search(move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  if (wordCount === 1) return reported(rootValue(small(), move, depth, alpha, beta));
  if (wordCount === 2) return reported(rootValue(medium(), move, depth, alpha, beta));
  return reported(rootValue(large(), move, depth, alpha, beta));
}

export function expected(): i32 {
  return wordCount === 1 ? expectedMove(small()) : wordCount === 2 ? expectedMove(medium()) : expectedMove(large());
}

export function prove(move: i32, goal: i32): i32 {
  if (wordCount === 1) return reported(boundAfter(small(), move, goal, 0));
  return reported(wordCount === 2 ? boundAfter(medium(), move, goal, 0) : boundAfter(large(), move, goal, 0));
}
