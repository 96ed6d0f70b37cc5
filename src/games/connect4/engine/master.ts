import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { Connect4State } from '../rules.ts';
import { CELLS } from '../score.ts';
import { deepSearch } from './estimates.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { scoreBook } from './score-book.ts';
import type { Tables } from './tables.ts';

// Shares of the time that is left.
const FOR_PROOF = 0.85;
const FOR_ESTIMATE = 0.7;

export function masterColumn(state: Connect4State, deadline: Deadline, tables: Tables): number {
  const position = Position.of(state);
  const safe = position.safeColumns();
  if (position.wins().length > 0) return position.wins()[0];
  if (safe.length === 1) return safe[0];
  const known = scoreBook().bestColumn(position);
  if (known !== null) return known;

  const proof = new Proof(tables.freshSolver(position, deadline), position);
  const proving = deadline.share(FOR_PROOF);
  unlessOutOfTime(() => {
    proof.findOutcome(proving);
    // Each step of this finds a quicker win or a slower loss, so it is of use even if it is cut short.
    proof.findScore(proving);
  });
  if (proof.hasOutcome() || safe.length === 0) return proof.column;
  return bestInTime(deepSearch(state, deadline.share(FOR_ESTIMATE)), safe, CELLS - position.discs);
}
