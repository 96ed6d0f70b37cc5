import type { SearchContext } from '../../engine.ts';
import { bestFirst, isExact, type MoveValue, withBounds } from '../../move-value.ts';
import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { COLUMN_NAMES, type Connect4State } from '../rules.ts';
import { type Estimate, estimateMoves } from './estimates.ts';
import type { Tables } from './tables.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { CELLS, movesToWin, negated } from '../score.ts';
import type { Solver } from './solver.ts';

// Shares of the time that is left.
const FOR_ESTIMATES = 0.2;
const FOR_PROOFS = 0.95;
/** Tracing a move from the book could take as long as the book did. */
const MS_FOR_A_LINE = 8;
/** A later round hands the time that easy moves did not need to the hard ones. */
const ROUNDS = 3;
/** Estimates only fill the wait for proofs, so they do not go deep. */
const DEPTH = 6;

function startProof(solver: Solver, position: Position, { column, outcome }: Estimate): Proof {
  const proof = new Proof(solver, position, [column]);
  if (outcome !== null) proof.assume(outcome);
  return proof;
}

/** Gives each proof that is still open an equal share of the time. */
function takeTurns(
  proofs: Proof[],
  isDone: (proof: Proof) => boolean,
  work: (proof: Proof, share: Deadline) => void,
  deadline: Deadline,
): void {
  for (let round = 0; round < ROUNDS; round++) {
    const open = proofs.filter((proof) => !isDone(proof));
    for (const [index, proof] of open.entries())
      unlessOutOfTime(() => work(proof, deadline.share(1 / (open.length - index))));
    if (deadline.hasPassed()) return;
  }
}

/** Best play by both from a move of known score, to the end of the game if time allows. */
function provenLine(
  solver: Solver,
  start: Position,
  { column, lower }: Pick<Proof, 'column' | 'lower'>,
  deadline: Deadline,
): number[] {
  const line: number[] = [];
  const follow = (position: Position, move: number, score: number): void => {
    line.push(move);
    const next = position.after(move);
    if (position.wins().includes(move) || next.discs === CELLS) return;
    const target = negated(score);
    // A player who is lost anyway still blocks.
    const reply = [...next.wins(), ...next.blocks(), ...solver.columnsFor(next, target)].find(
      (other) => next.wins().includes(other) || solver.bound(next, other, target, deadline) >= target,
    );
    if (reply !== undefined) follow(next, reply, target);
  };
  unlessOutOfTime(() => follow(start, column, lower));
  return line;
}

function valueOf(estimate: Estimate, proof: Proof, line = estimate.line): MoveValue {
  const chances = proof.upper > 0 ? estimate.chances : Math.min(estimate.chances, 0.5);
  // An estimate lies between -1 and 1, so a proven outcome moves it to the slowest win or loss that is possible.
  const value = {
    move: COLUMN_NAMES[estimate.column],
    estimate: 2 * chances - 1,
    chances,
    line: line.map((column) => COLUMN_NAMES[column]),
  };
  return withBounds(value, proof);
}

export function analyse(state: Connect4State, context: SearchContext, tables: Tables): MoveValue[] {
  const { deadline, moves = COLUMN_NAMES, onDepth, onProof } = context;
  const isWanted = ({ column }: Estimate): boolean => moves.includes(COLUMN_NAMES[column]);
  const position = Position.of(state);
  const solver = tables.freshSolver(position, deadline);
  const beforeProving = (found: Estimate[]): MoveValue[] =>
    found
      .filter(isWanted)
      .map((estimate) => valueOf(estimate, startProof(solver, position, estimate)))
      .sort(bestFirst);
  const estimates = estimateMoves(
    state,
    DEPTH,
    deadline.share(FOR_ESTIMATES),
    onDepth && ((found, depth) => onDepth(beforeProving(found), depth)),
  ).filter(isWanted);
  const proofs = estimates.map((estimate) => startProof(solver, position, estimate));

  const proving = deadline.share(FOR_PROOFS);
  takeTurns(
    proofs,
    (proof) => proof.hasOutcome(),
    (proof, share) => proof.findOutcome(share),
    proving,
  );
  onProof?.(estimates.map((estimate, index) => valueOf(estimate, proofs[index])).sort(bestFirst));
  takeTurns(
    proofs,
    (proof) => proof.hasScore(),
    (proof, share) => proof.findScore(share),
    proving,
  );

  return estimates
    .map((estimate, index) => {
      const proof = proofs[index];
      if (!proof.hasScore()) return valueOf(estimate, proof);
      return valueOf(estimate, proof, provenLine(solver, position, proof, deadline.within(MS_FOR_A_LINE)));
    })
    .sort(bestFirst);
}

export function wholeLine(
  state: Connect4State,
  value: MoveValue,
  deadline: Deadline,
  tables: Tables,
): readonly string[] {
  const position = Position.of(state);
  const { move, lower, line } = value;
  if (!isExact(value) || lower === 0) return line;
  if (line.length === 2 * movesToWin(lower, position.discs) - Number(lower > 0)) return line;
  const first = { column: COLUMN_NAMES.indexOf(move), lower };
  return provenLine(tables.freshSolver(position, deadline), position, first, deadline).map(
    (column) => COLUMN_NAMES[column],
  );
}
