import type { SearchContext } from '../../engine.ts';
import { bestFirst, type Bounds, type MoveValue, UNPROVEN, withBounds } from '../../move-value.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { PASS, type ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { type Estimate, estimateMoves } from './estimates.ts';
import { moveAt } from './layout.ts';
import { modelOf } from './model.ts';
import { proveMoves } from './proofs.ts';
import { discsOf, isDecided } from './search-board.ts';
import { depthBeforeSolving, isWorthSolving, type Searches } from './searches.ts';

const SHARE_BEFORE_SOLVING = 0.3;
/** Proving every move takes about as long as proving the best with this share of the time. */
const SHARE_FOR_ONE_MOVE = 0.25;
const LONGEST_ESTIMATED_LINE = 8;
/** Chances of exactly 0 or 1 are kept for proofs. */
const LEAST_DOUBT = 0.005;

/** What needs no search: that a move ends the game, or lets the other side end it with a pass. */
function plainBounds(board: Board, spot: number): Bounds {
  board.make(spot);
  const score = 0 - board.finalScore();
  const bounds = { ...UNPROVEN };
  if (board.isOver()) bounds.lower = score;
  if (board.isOver() || board.passesLeft() === 1) bounds.upper = score;
  board.unmake();
  return bounds;
}

/**
 * A line that ends the game early is valued by its margin, which is no measure of how bad or good it is. So a loss
 * is given no more discs than any move that plays on, and a win no fewer.
 */
function discsAmong(value: number, estimates: readonly Estimate[]): number {
  if (!isDecided(value)) return discsOf(value);
  const open = estimates.filter((other) => !isDecided(other.value)).map((other) => discsOf(other.value));
  return value < 0 ? Math.min(discsOf(value), ...open) : Math.max(discsOf(value), ...open);
}

function valuesOf(state: ReversiState, estimates: readonly Estimate[], searches: Searches): MoveValue[] {
  const board = new Board(state);
  const { features, slopes } = modelOf(state);
  return estimates.map(({ spot, value }) => {
    const estimate = discsAmong(value, estimates);
    const logit = isDecided(value) ? value : estimate * slopes[features.stageAt(board.empties())];
    const chances = Math.max(LEAST_DOUBT, Math.min(1 / (1 + Math.exp(-logit)), 1 - LEAST_DOUBT));
    const line = searches.expectedLine(state, spot, LONGEST_ESTIMATED_LINE).map((step) => moveAt(state, step));
    return withBounds({ move: line[0], estimate, chances, line }, plainBounds(board, spot));
  });
}

const placementsFirst = (a: MoveValue, b: MoveValue): number => Number(a.move === PASS) - Number(b.move === PASS);

const ranked = (values: readonly MoveValue[]): MoveValue[] =>
  values.toSorted((a, b) => bestFirst(a, b) || b.lower - a.lower || placementsFirst(a, b));

export function analyse(state: ReversiState, { deadline, onDepth }: SearchContext, searches: Searches): MoveValue[] {
  searches.forget();
  const board = new Board(state);
  const isSolving = isWorthSolving(searches, board, deadline.share(SHARE_FOR_ONE_MOVE));
  const estimates = estimateMoves(
    state,
    isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline,
    searches,
    isSolving ? depthBeforeSolving(searches, board) : 2 * board.empties(),
    onDepth && ((found) => onDepth(ranked(valuesOf(state, found, searches)))),
  );
  let values = ranked(valuesOf(state, estimates, searches));
  if (!isSolving) return values;

  unlessOutOfTime(() => {
    for (const proven of proveMoves(state, values, searches, deadline)) values = ranked(proven);
  });
  return values;
}
