import type { MoveValue } from '../../move-value.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { expectedLine } from '../../search/expected-line.ts';
import { PASS, type ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { legalSpots, moveAt, PASS_SPOT, spotOf } from './layout.ts';
import { discsOf, isDecided } from './midgame.ts';
import { modelOf } from './model.ts';
import { depthBeforeSolving, estimatesTable, isWorthSolving, searchOf, solverOf } from './searches.ts';

const SHARE_BEFORE_SOLVING = 0.3;
/** Proving every move takes about as long as proving the best with this share of the time. */
const SHARE_FOR_ONE_MOVE = 0.25;
const LONGEST_ESTIMATED_LINE = 8;
/** Chances of exactly 0 or 1 are kept for proofs. */
const LEAST_DOUBT = 0.005;

interface Estimate {
  readonly spot: number;
  readonly value: number;
}

/** Without a lead a pass cannot win, as the other side may pass it back. It only seems to, from a shorter horizon. */
function withPassCapped(state: ReversiState, estimates: Estimate[]): Estimate[] {
  const board = new Board(state);
  const placements = estimates.filter(({ spot }) => spot !== PASS_SPOT).map(({ value }) => value);
  if (placements.length === 0 || board.lead() > 0 || board.passesLeft() === 1) return estimates;
  return estimates.map(({ spot, value }) => ({ spot, value: Math.min(value, Math.max(...placements)) }));
}

/** Every legal move, valued at the greatest depth that is finished by the deadline, and at least one ply deep. */
export function estimateMoves(state: ReversiState, deadline: Deadline, deepest: number): Estimate[] {
  const spots = legalSpots(state);
  const glance = searchOf(state, new Deadline(Infinity), null);
  let estimates = spots.map((spot) => ({ spot, value: glance.valueOf(spot, 1) }));
  const search = searchOf(state, deadline, estimatesTable());
  unlessOutOfTime(() => {
    for (let depth = 2; depth <= Math.min(deepest, MAX_DEPTH); depth++) {
      estimates = spots.map((spot) => ({ spot, value: search.valueOf(spot, depth) }));
    }
  });
  return withPassCapped(state, estimates).sort((a, b) => b.value - a.value);
}

function withScore(estimate: MoveValue, score: number): MoveValue {
  const summary = score === 0 ? 'Draws' : `${score > 0 ? 'Wins' : 'Loses'} by ${Math.abs(score)}`;
  return { ...estimate, score, chances: (Math.sign(score) + 1) / 2, proof: 'score', summary };
}

function withOutcome(estimate: MoveValue, outcome: number): MoveValue {
  if (outcome === 0) return withScore(estimate, 0);
  const score = outcome * Math.max(1, outcome * estimate.score);
  return { ...estimate, score, chances: (outcome + 1) / 2, proof: 'outcome', summary: outcome > 0 ? 'Wins' : 'Loses' };
}

function describe(state: ReversiState, { spot, value }: Estimate): MoveValue {
  const board = new Board(state);
  const { features, slopes } = modelOf(state);
  const score = discsOf(value);
  const logit = isDecided(value) ? value : score * slopes[features.stageAt(board.empties())];
  const estimate = {
    move: moveAt(state, spot),
    score,
    chances: Math.max(LEAST_DOUBT, Math.min(1 / (1 + Math.exp(-logit)), 1 - LEAST_DOUBT)),
    proof: null,
    summary: `${score < 0 ? '−' : '+'}${Math.abs(score).toFixed(1)}`,
    line: expectedLine(new Board(state), estimatesTable(), spot, LONGEST_ESTIMATED_LINE).map((step) =>
      moveAt(state, step),
    ),
  };
  board.make(spot);
  return board.isOver() ? withScore(estimate, 0 - board.finalScore()) : estimate;
}

/** Proves all outcomes, then all scores. A step counts only when it is whole, so that the moves stay comparable. */
function prove(state: ReversiState, estimates: readonly MoveValue[], deadline: Deadline): MoveValue[] {
  const solver = solverOf(state, deadline);
  const spotFor = ({ move }: MoveValue): number => spotOf(state, move);
  let values = [...estimates];
  unlessOutOfTime(() => {
    values = values.map((value) => (value.proof ? value : withOutcome(value, solver.outcomeAfter(spotFor(value)))));
    values = values.map((value) => withScore(value, solver.bestScore([spotFor(value)], Math.round(value.score) | 0)));
    for (const [index, value] of values.entries()) {
      const line = solver.lineAfter(spotFor(value), value.score).map((spot) => moveAt(state, spot));
      values[index] = { ...value, line };
    }
  });
  return values;
}

export function analyse(state: ReversiState, deadline: Deadline): MoveValue[] {
  const board = new Board(state);
  const isSolving = isWorthSolving(board, deadline.share(SHARE_FOR_ONE_MOVE));
  const estimates = isSolving
    ? estimateMoves(state, deadline.share(SHARE_BEFORE_SOLVING), depthBeforeSolving(board))
    : estimateMoves(state, deadline, 2 * board.empties());
  const values = estimates.map((estimate) => describe(state, estimate));
  return (isSolving ? prove(state, values, deadline) : values).sort(
    (a, b) => b.chances - a.chances || b.score - a.score || Number(a.move === PASS) - Number(b.move === PASS),
  );
}
