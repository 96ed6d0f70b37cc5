import type { SearchContext } from '../../engine.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { misjudgedBest, type Sight, wayAt } from '../../search/dial.ts';
import { TranspositionTable } from '../../search/transposition-table.ts';
import type { Connect4State } from '../rules.ts';
import { deepSearch } from './estimates.ts';
import { columnValues } from './levels.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { scoreBook } from './score-book.ts';
import type { Tables } from './tables.ts';

/** Errors are in thousandths of a win. The strongest ways know the opening and see to the end, and err in between. */
interface Way extends Sight {
  /** It plays from the book while there are fewer discs than this. */
  readonly bookUntil?: number;
  /** It tries to see to the end of the game once there are this many. */
  readonly solvesFrom?: number;
}

export const WAYS: readonly Way[] = [
  { depth: 1, error: 3000 },
  { depth: 1, error: 1000 },
  { depth: 2, error: 1000 },
  { depth: 2, error: 600 },
  { depth: 2, error: 350 },
  { depth: 2, error: 200 },
  { depth: 3, error: 200 },
  { depth: 4, error: 150 },
  { depth: 4, error: 75 },
  { depth: 5, error: 50 },
  { depth: 6, error: 30 },
  { depth: 6, error: 25, bookUntil: 2, solvesFrom: 22 },
  { depth: 6, error: 25, bookUntil: 4, solvesFrom: 18 },
  { depth: 6, error: 25, bookUntil: 6, solvesFrom: 15 },
  { depth: 6, error: 25, bookUntil: 8, solvesFrom: 13 },
  { depth: 6, error: 25, bookUntil: 10, solvesFrom: 11 },
  { depth: 6, error: 25, bookUntil: 12, solvesFrom: 0 },
];

/** To one who looks no further than the reply, a four is only a very good move, and so can be overlooked. */
const SHORT_SIGHT = { depth: 2, worthOfFour: 1500 };
const TABLE_BITS = 12;
/** About as many as Master has. */
const SOLVING_NODES = 2 ** 20;

/** A column that is sure to win, or else to draw. A lost game is played on by sight, in the hope of a mistake. */
function provenColumn(position: Position, deadline: Deadline, tables: Tables): number | null {
  const proof = new Proof(tables.freshSolver(position, deadline), position);
  unlessOutOfTime(() => proof.findOutcome(deadline));
  return proof.lower >= 0 ? proof.column : null;
}

export function dialledColumn(state: Connect4State, dial: number, context: SearchContext, tables: Tables): number {
  const { random, deadline } = context;
  const { depth, error, bookUntil = 0, solvesFrom = Infinity } = wayAt(WAYS, dial, random);
  const position = Position.of(state);
  const known =
    (position.discs < bookUntil ? scoreBook().bestColumn(position) : null) ??
    (position.discs >= solvesFrom ? provenColumn(position, deadline.inNodes(SOLVING_NODES), tables) : null);
  if (known !== null) return known;

  const most = depth <= SHORT_SIGHT.depth ? SHORT_SIGHT.worthOfFour : Infinity;
  const values = columnValues(state, deepSearch(state, deadline, new TranspositionTable(TABLE_BITS)), depth);
  const seen = values.map(({ move, value }) => ({ move, value: Math.max(-most, Math.min(most, value)) }));
  return misjudgedBest(seen, error, random);
}
