import type { SearchContext } from '../../engine.ts';
import { bestFirst, type MoveValue, UNPROVEN, withBounds } from '../../move-value.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import type { FillerState } from '../state.ts';
import type { Board } from './board.ts';
import { chancesOf, spreadOf } from './chances.ts';
import { type Estimate, estimateMoves, THINKING_SHARE } from './estimates.ts';
import FITTED from './fitted.generated.json' with { type: 'json' };
import { lineFrom } from './line.ts';
import { isEndInReach, Proof, proveBest } from './proof.ts';

/** When the solver is worth trying, the estimates get this share of the time, and need not be deep. */
const ESTIMATING_SHARE = 0.25;
/** Reach is judged by that share. Without this limit, an endless analysis would stake all on a proof of hours. */
const LONGEST_ESTIMATING_MS = 30_000;
const DEPTH_BEFORE_SOLVING = 10;

/** An estimate, and all that the solver has added to it. */
interface Finding extends Estimate {
  readonly proof?: Proof;
}

/** Proves who wins after each move, then by how much, then the line of best play, for as long as time allows. */
function prove(
  board: Board,
  estimates: Estimate[],
  deadline: Deadline,
  onOutcomes: (findings: Finding[]) => void,
): Finding[] {
  const findings = estimates.map((each) => ({ ...each, proof: new Proof(board, each.move, deadline) }));
  const mover = board.turn();
  const replyThatHolds = (margin: number): number | null => {
    const goal = board.turn() === mover ? margin : -margin;
    return board.legalMoves().find((move) => board.boundOf(move, goal, deadline) >= goal) ?? null;
  };
  unlessOutOfTime(() => {
    for (const { proof } of findings) if (!proof.reaches(1)) proof.reaches(0);
    onOutcomes(findings);
    for (const finding of findings) {
      proveBest([finding.proof], finding.score);
      finding.line = [finding.move];
    }
    for (const each of findings) each.line = lineFrom(board, each.move, () => replyThatHolds(each.proof.lower));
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
  board: Board,
  state: FillerState,
  { random, deadline: latest, moves, onDepth, onProof }: SearchContext,
): MoveValue[] {
  const deadline = latest.share(THINKING_SHARE);
  const spread = spreadOf(board.setUp(state), state);
  const haulOf = ({ move }: MoveValue): number => board.haul(Number(move));
  const valuesOf = (findings: Finding[]): MoveValue[] =>
    findings.map((finding) => valueOf(finding, spread)).sort((a, b) => bestFirst(a, b) || haulOf(b) - haulOf(a));
  const estimateBy = (limit: Deadline, deepest: number): Estimate[] =>
    estimateMoves(
      board,
      { random, deadline: limit, moves },
      deepest,
      onDepth && ((found, depth) => onDepth(valuesOf(found), depth)),
    );

  const briefly = deadline.share(ESTIMATING_SHARE).within(LONGEST_ESTIMATING_MS);
  return valuesOf(
    isEndInReach(board, state, briefly)
      ? prove(board, estimateBy(briefly, DEPTH_BEFORE_SOLVING), deadline, (found) => onProof?.(valuesOf(found)))
      : estimateBy(deadline, MAX_DEPTH),
  );
}
