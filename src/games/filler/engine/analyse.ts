import type { SearchContext } from '../../engine.ts';
import { bestFirst, type MoveValue, UNPROVEN, withBounds } from '../../move-value.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import type { TranspositionTable } from '../../search/transposition-table.ts';
import type { FillerState } from '../state.ts';
import { Board } from './board.ts';
import { chancesOf, spreadOf } from './chances.ts';
import { type Estimate, estimateMoves, THINKING_SHARE } from './estimates.ts';
import FITTED from './fitted.generated.json' with { type: 'json' };
import { lineFrom } from './line.ts';
import { isEndInReach, Proof, proveBest } from './proof.ts';
import { Solver } from './solver.ts';
import type { Tables } from './tables.ts';

/** When the solver is worth trying, the estimates get this share of the time, and need not be deep. */
const ESTIMATING_SHARE = 0.25;
const DEPTH_BEFORE_SOLVING = 12;

/** An estimate, and all that the solver has added to it. */
interface Finding extends Estimate {
  readonly proof?: Proof;
}

/** Proves who wins after each move, then by how much, then the line of best play, for as long as time allows. */
function prove(state: FillerState, estimates: Estimate[], deadline: Deadline, table: TranspositionTable): Finding[] {
  const board = new Board(state);
  const solver = new Solver(board, deadline, table);
  const findings = estimates.map((each) => ({ ...each, proof: new Proof(solver, each.move) }));
  const mover = state.turn;
  const bestReply = (margin: number): number => {
    const replies = board.legalMoves().map((move) => new Proof(solver, move));
    return proveBest(replies, board.position.turn === mover ? margin : -margin).move;
  };
  unlessOutOfTime(() => {
    for (const { proof } of findings) if (!proof.reaches(1)) proof.reaches(0);
    for (const finding of findings) {
      proveBest([finding.proof], finding.score);
      finding.line = [finding.move];
    }
    for (const finding of findings) finding.line = lineFrom(board, finding.move, () => bestReply(finding.proof.lower));
  });
  return findings;
}

function valueOf({ move, score, line, proof }: Finding, spread: number): MoveValue {
  const bounds = proof ?? UNPROVEN;
  const estimate = Math.min(Math.max(score, bounds.lower), bounds.upper);
  const chances = chancesOf(estimate, spread, FITTED.slope);
  return withBounds({ move: String(move), estimate, chances, line: line.map(String) }, bounds);
}

export function analyse(
  state: FillerState,
  { random, deadline: latest, onDepth }: SearchContext,
  tables: Tables,
): MoveValue[] {
  const deadline = latest.share(THINKING_SHARE);
  const table = tables.emptied();
  const board = new Board(state);
  const spread = spreadOf(board);
  const haulOf = ({ move }: MoveValue): number => board.countCaptures(Number(move), board.position.unclaimed);
  const valuesOf = (findings: Finding[]): MoveValue[] =>
    findings.map((finding) => valueOf(finding, spread)).sort((a, b) => bestFirst(a, b) || haulOf(b) - haulOf(a));
  const estimateBy = (limit: Deadline, deepest: number): Estimate[] =>
    estimateMoves(state, { random, deadline: limit }, table, deepest, onDepth && ((found) => onDepth(valuesOf(found))));

  const briefly = deadline.share(ESTIMATING_SHARE);
  return valuesOf(
    isEndInReach(board, briefly)
      ? prove(state, estimateBy(briefly, DEPTH_BEFORE_SOLVING), deadline, table)
      : estimateBy(deadline, MAX_DEPTH),
  );
}
