import { AlphaBeta } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { type ValuedMove, valuesAtDepth } from '../../search/root.ts';
import { TranspositionTable } from '../../search/transposition-table.ts';
import type { Connect4State } from '../rules.ts';
import { type Evaluation, evaluationOf } from './evaluation.ts';
import fitted from './fitted.generated.json' with { type: 'json' };
import { Connect4Board, SCORE_UNIT } from './search-board.ts';

/** 2 MB. */
const TABLE_BITS = 17;
const SHALLOWEST = 2;
const LONGEST_LINE = 6;
/** Keeps an estimate from reading as a certainty. */
const DOUBT = 0.01;

let evaluation: Evaluation | undefined;
const boardOf = (state: Connect4State): Connect4Board =>
  new Connect4Board(state, (evaluation ??= evaluationOf(fitted.weights)));

export const plainSearch = (state: Connect4State, deadline: Deadline): AlphaBeta =>
  new AlphaBeta(boardOf(state), deadline);

export const deepSearch = (
  state: Connect4State,
  deadline: Deadline,
  table = new TranspositionTable(TABLE_BITS),
): AlphaBeta => new AlphaBeta(boardOf(state), deadline, table);

/** What a depth-limited search makes of a move. */
export interface Estimate {
  readonly column: number;
  readonly chances: number;
  /** 1 or -1 if the search saw a forced win or loss. */
  readonly outcome: number | null;
  readonly line: readonly number[];
}

/** Every legal move, best first. Even with no time at all, it sees a four that either side can make at once. */
export function estimateMoves(
  state: Connect4State,
  deepest: number,
  deadline: Deadline,
  onDepth?: (estimates: Estimate[], depth: number) => void,
): Estimate[] {
  const table = new TranspositionTable(TABLE_BITS);
  const estimateOf = ({ move: column, value }: ValuedMove): Estimate => ({
    column,
    chances: DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-fitted.slope * value)),
    outcome: Math.abs(value) >= SCORE_UNIT ? Math.sign(value) : null,
    line: expectedLine(boardOf(state), table, column, LONGEST_LINE),
  });
  let values = valuesAtDepth(plainSearch(state, new Deadline(Infinity)), SHALLOWEST);
  onDepth?.(values.map(estimateOf), SHALLOWEST);
  const search = deepSearch(state, deadline, table);
  unlessOutOfTime(() => {
    // Even depths only: values swing with who moves last.
    for (let depth = SHALLOWEST + 2; depth <= deepest; depth += 2) {
      values = valuesAtDepth(search, depth);
      onDepth?.(values.map(estimateOf), depth);
    }
  });
  return values.map(estimateOf);
}

/** `first`, and then the best moves that a search left in `table`, up to `longest` in all. They are made on `board`. */
function expectedLine(board: Connect4Board, table: TranspositionTable, first: number, longest: number): number[] {
  const line = [first];
  board.make(first);
  while (line.length < longest && !board.isOver()) {
    const entry = table.find(board.hashLow(), board.hashHigh());
    if (entry < 0) break;
    line.push(table.moveAt(entry));
    board.make(table.moveAt(entry));
  }
  return line;
}
