import type { SearchContext } from '../../engine.ts';
import { bestFirst, isExact, type MoveValue, UNPROVEN, withBounds } from '../../move-value.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { expectedLine } from '../../search/expected-line.ts';
import { PASS, type ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { type Estimate, estimateMoves } from './estimates.ts';
import { moveAt, spotOf } from './layout.ts';
import { discsOf, isDecided } from './search-board.ts';
import { modelOf } from './model.ts';
import { depthBeforeSolving, isWorthSolving, solverOf } from './searches.ts';
import type { Tables } from './tables.ts';

const SHARE_BEFORE_SOLVING = 0.3;
/** Proving every move takes about as long as proving the best with this share of the time. */
const SHARE_FOR_ONE_MOVE = 0.25;
const LONGEST_ESTIMATED_LINE = 8;
/** Chances of exactly 0 or 1 are kept for proofs. */
const LEAST_DOUBT = 0.005;

const withScore = (value: MoveValue, score: number): MoveValue => withBounds(value, { lower: score, upper: score });

function withOutcome(value: MoveValue, outcome: number): MoveValue {
  if (outcome === 0) return withScore(value, 0);
  return withBounds(value, outcome > 0 ? { ...UNPROVEN, lower: 1 } : { ...UNPROVEN, upper: -1 });
}

function valueOf(state: ReversiState, { spot, value }: Estimate, tables: Tables): MoveValue {
  const board = new Board(state);
  const { features, slopes } = modelOf(state);
  const score = discsOf(value);
  const logit = isDecided(value) ? value : score * slopes[features.stageAt(board.empties())];
  const estimate = {
    move: moveAt(state, spot),
    ...UNPROVEN,
    estimate: score,
    chances: Math.max(LEAST_DOUBT, Math.min(1 / (1 + Math.exp(-logit)), 1 - LEAST_DOUBT)),
    line: expectedLine(new Board(state), tables.estimates, spot, LONGEST_ESTIMATED_LINE).map((step) =>
      moveAt(state, step),
    ),
  };
  board.make(spot);
  return board.isOver() ? withScore(estimate, 0 - board.finalScore()) : estimate;
}

/** Proves all outcomes, then all scores. A step counts only when it is whole, so that the moves stay comparable. */
function prove(state: ReversiState, estimates: readonly MoveValue[], deadline: Deadline, tables: Tables): MoveValue[] {
  const solver = solverOf(state, deadline, tables.proofs);
  const spotFor = ({ move }: MoveValue): number => spotOf(state, move);
  let values = [...estimates];
  unlessOutOfTime(() => {
    values = values.map((value) => (isExact(value) ? value : withOutcome(value, solver.outcomeAfter(spotFor(value)))));
    values = values.map((value) =>
      withScore(value, solver.bestScore([spotFor(value)], Math.round(value.estimate) | 0)),
    );
    for (const [index, value] of values.entries()) {
      const line = solver.lineAfter(spotFor(value), value.estimate).map((spot) => moveAt(state, spot));
      values[index] = { ...value, line };
    }
  });
  return values;
}

const placementsFirst = (a: MoveValue, b: MoveValue): number => Number(a.move === PASS) - Number(b.move === PASS);
const ranked = (values: MoveValue[]): MoveValue[] => values.sort((a, b) => bestFirst(a, b) || placementsFirst(a, b));

export function analyse(state: ReversiState, { deadline, onDepth }: SearchContext, tables: Tables): MoveValue[] {
  const board = new Board(state);
  const valuesOf = (estimates: Estimate[]): MoveValue[] => estimates.map((each) => valueOf(state, each, tables));
  const estimateBy = (limit: Deadline, deepest: number): MoveValue[] =>
    valuesOf(
      estimateMoves(state, limit, tables.estimates, deepest, onDepth && ((found) => onDepth(ranked(valuesOf(found))))),
    );

  if (!isWorthSolving(board, deadline.share(SHARE_FOR_ONE_MOVE)))
    return ranked(estimateBy(deadline, 2 * board.empties()));
  const estimates = estimateBy(deadline.share(SHARE_BEFORE_SOLVING), depthBeforeSolving(board));
  return ranked(prove(state, estimates, deadline, tables));
}
