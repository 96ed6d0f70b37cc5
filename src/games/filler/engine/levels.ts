import type { Random } from '../../../base/random.ts';
import type { SearchContext } from '../../engine.ts';
import type { Level } from '../../levels.ts';
import { bestAtDepth } from '../../search/root.ts';
import type { Board } from './board.ts';

/** How often Beginner picks a colour without looking whether it captures anything. */
const CARELESSNESS = 0.8;
const MEDIUM_DEPTH = 1;
const HARD_DEPTH = 4;
/** Less than territory is really worth, which spaces Medium and Hard evenly between Easy and Master. */
const CELL_WORTH = 0.3;

/** The legal colours, those that capture most first, and equal ones in random order. */
export function greediestFirst(board: Board, random: Random): number[] {
  return random.shuffled(board.legalMoves()).sort((a, b) => board.haul(b) - board.haul(a));
}

function beginnerMove(board: Board, { random }: SearchContext): number {
  const moves = board.legalMoves();
  const capturing = moves.filter((colour) => board.haul(colour) > 0);
  return random.pick(capturing.length === 0 || random.fraction() < CARELESSNESS ? moves : capturing);
}

const searchedMove = (board: Board, depth: number, context: SearchContext): number =>
  bestAtDepth(board.plainSearch(CELL_WORTH, context), depth, context.random);

/** A daily board's replies come from these, so the move that each makes from a given seed must never change. */
export const FIXED_LEVELS: Record<Exclude<Level, 'master'>, (board: Board, context: SearchContext) => number> = {
  beginner: beginnerMove,
  easy: (board, { random }) => greediestFirst(board, random)[0],
  medium: (board, context) => searchedMove(board, MEDIUM_DEPTH, context),
  hard: (board, context) => searchedMove(board, HARD_DEPTH, context),
};
