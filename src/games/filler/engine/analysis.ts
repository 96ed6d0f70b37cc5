import type { SearchContext } from '../../engine.ts';
import type { MoveValue } from '../../move-value.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import type { Table } from '../../search/table.ts';
import type { FillerState } from '../state.ts';
import { Board } from './board.ts';
import { chancesOf, spreadOf } from './chances.ts';
import { type Estimate, estimate, THINKING_SHARE } from './estimates.ts';
import FITTED from './fitted.generated.json' with { type: 'json' };
import { lineFrom } from './line.ts';
import { isEndInReach, Proof, proveBest } from './proofs.ts';
import { Solver } from './solver.ts';
import { emptyTable } from './table.ts';

/** When the solver is worth trying, the estimates get this share of the time, and need not be deep. */
const ESTIMATING_SHARE = 0.25;
const DEPTH_BEFORE_SOLVING = 12;

/** An estimate, and all that the solver has added to it. */
interface Finding extends Estimate {
  readonly proof?: Proof;
}

/** Proves who wins after each move, then by how much, then the line of best play, for as long as time allows. */
function prove(state: FillerState, estimates: Estimate[], deadline: Deadline, table: Table): Finding[] {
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
    for (const finding of findings) finding.line = lineFrom(board, finding.move, () => bestReply(finding.proof.least));
  });
  return findings;
}

function describe({ move, score: estimated, line, proof }: Finding, spread: number): MoveValue {
  const { least, most } = proof ?? { least: -Infinity, most: Infinity };
  const score = Math.min(Math.max(estimated, least), most);
  const value = { move: String(move), score, line: line.map(String) };
  const isExact = least === most;
  if (isExact && score === 0) return { ...value, chances: 0.5, proof: 'score', summary: 'Draws' };
  if (least > 0 || most < 0) {
    const outcome = score > 0 ? 'Wins' : 'Loses';
    const summary = isExact ? `${outcome} by ${Math.abs(score)}` : outcome;
    return { ...value, chances: score > 0 ? 1 : 0, proof: isExact ? 'score' : 'outcome', summary };
  }
  const size = Math.abs(score).toFixed(1);
  const sign = size === '0.0' ? '' : score > 0 ? '+' : '−';
  return { ...value, chances: chancesOf(score, spread, FITTED.slope), proof: null, summary: sign + size };
}

export function analyse(state: FillerState, { random, deadline: latest }: SearchContext): MoveValue[] {
  const deadline = latest.share(THINKING_SHARE);
  const table = emptyTable();
  const board = new Board(state);
  const briefly = { random, deadline: deadline.share(ESTIMATING_SHARE) };
  const findings = isEndInReach(board, briefly.deadline)
    ? prove(state, estimate(state, briefly, table, DEPTH_BEFORE_SOLVING), deadline, table)
    : estimate(state, { random, deadline }, table);

  const spread = spreadOf(board);
  const haulOf = ({ move }: MoveValue): number => board.countCaptures(Number(move), board.position.unclaimed);
  return findings
    .map((finding) => describe(finding, spread))
    .sort((a, b) => b.chances - a.chances || b.score - a.score || haulOf(b) - haulOf(a));
}
