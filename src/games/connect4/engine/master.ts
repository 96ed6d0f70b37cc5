import { type Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestInTime } from '../../search/root.ts';
import type { Connect4State } from '../rules.ts';
import { deepSearch } from './estimates.ts';
import { masterBook } from './master-book.ts';
import type { Tables } from './tables.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { CELLS } from '../score.ts';

// Shares of the time that is left.
const FOR_OUTCOME = 0.85;
const FOR_SCORE = 0.7;
const FOR_ESTIMATE = 0.7;

/**
 * With fewer discs than this, Master keeps to its own book, even where another move is known to win sooner: only along
 * that book's lines is it sure to find every later move in time.
 */
const FREE_DISCS = 8;

export function masterColumn(state: Connect4State, deadline: Deadline, tables: Tables): number {
  const position = Position.of(state);
  const safe = position.safeColumns();
  if (position.wins().length > 0) return position.wins()[0];
  if (safe.length === 1) return safe[0];
  const entry = masterBook().find(position);
  if (entry && position.discs < FREE_DISCS) return entry.column;

  const proof = new Proof(tables.freshSolver(position, deadline), position);
  if (entry) {
    unlessOutOfTime(() => proof.findScore(deadline.share(FOR_SCORE)));
    return proof.hasScore() ? proof.column : entry.column;
  }
  unlessOutOfTime(() => {
    proof.findOutcome(deadline.share(FOR_OUTCOME));
    // Each step of this finds a quicker win or a slower loss, so it is of use even if it is cut short.
    proof.findScore(deadline.share(FOR_SCORE));
  });
  if (proof.hasOutcome() || safe.length === 0) return proof.column;
  return bestInTime(deepSearch(state, deadline.share(FOR_ESTIMATE)), safe, CELLS - position.discs);
}
