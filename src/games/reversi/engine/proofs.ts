import { type Bounds, isExact, type MoveValue, provenOutcome, UNPROVEN, withBounds } from '../../move-value.ts';
import type { Deadline } from '../../search/deadline.ts';
import { cellOf, moveAt } from './layout.ts';
import { bestScore, outcomeAfter } from './scores.ts';
import { paceOf, type Search } from './search.ts';

/** The other moves' scores cost the most and tell the least. They get this share of what is left, or this time if more. */
const REST = { share: 0.15, ms: 900 };
/** What the other moves get once one has been proven better than the one played. */
const MS_AFTER_VERDICT = 250;

const boundsOfOutcome = (outcome: number): Bounds => ({
  lower: outcome < 0 ? UNPROVEN.lower : outcome,
  upper: outcome > 0 ? UNPROVEN.upper : outcome,
});

/** The values of a position's moves, as proofs narrow them. A step that runs out of time changes nothing. */
export class Proofs {
  /** In the order of the estimates. */
  values: readonly MoveValue[];
  readonly #search: Search;
  readonly #cells: readonly number[];
  readonly #confidences: readonly number[];
  readonly #onStep: () => void;

  constructor(search: Search, estimates: readonly MoveValue[], onStep: () => void) {
    this.values = estimates;
    this.#search = search;
    this.#cells = estimates.map(({ move }) => cellOf(search.state, move));
    this.#confidences = paceOf(search.state).confidences;
    this.#onStep = onStep;
  }

  /** Every move's outcome, then the best score, then the others. So no move stands above another for being proven first. */
  proveAll(deadline: Deadline): void {
    this.#search.until(deadline);
    this.#proveOutcomes();
    const bestChances = Math.max(...this.values.map(({ chances }) => chances));
    const rivals = this.#cells.filter((cell) => this.#valueOf(cell).chances === bestChances);
    const best = this.#settleBest(rivals, bestScore(this.#search, rivals, this.#guessOf(rivals[0]), this.#confidences));
    this.#search.until(deadline.within(Math.max(REST.share * deadline.remainingMs(), REST.ms)));
    for (const cell of new Set([best, ...this.#cells])) this.#proveScore(cell);
  }

  /** The best move and its score, which is all that a verdict on `solved` needs, and then a little of the rest. */
  proveBest(solved: MoveValue, deadline: Deadline): void {
    const known = cellOf(this.#search.state, solved.move);
    this.#narrow(known, solved, solved.line);
    const rivals = this.#cells.filter((cell) => cell !== known);
    const toBeat = { ...UNPROVEN, lower: solved.lower };
    const score = bestScore(this.#search.until(deadline), rivals, solved.lower, this.#confidences, toBeat);
    const best = this.#settleBest(score > solved.lower ? rivals : [known], score);
    if (best === known) return;

    this.#proveScore(best);
    this.#search.until(deadline.within(MS_AFTER_VERDICT));
    this.#proveOutcomes();
    for (const cell of rivals.slice(1)) this.#proveScore(cell);
  }

  #proveOutcomes(): void {
    const open = this.#cells.filter((cell) => provenOutcome(this.#valueOf(cell)) === null);
    const outcomes = open.map((cell) =>
      outcomeAfter(this.#search, cell, this.#valueOf(cell).estimate, this.#confidences),
    );
    for (const [index, cell] of open.entries()) this.#narrow(cell, boundsOfOutcome(outcomes[index]));
    this.#onStep();
  }

  /** The first of `rivals` earns `score`, which is a limit on all the others. */
  #settleBest([best]: readonly number[], score: number): number {
    for (const cell of this.#cells) this.#narrow(cell, { lower: cell === best ? score : UNPROVEN.lower, upper: score });
    this.#onStep();
    return best;
  }

  /** With its line of best play. */
  #proveScore(cell: number): void {
    const value = this.#valueOf(cell);
    const score = isExact(value)
      ? value.lower
      : bestScore(this.#search, [cell], this.#guessOf(cell), this.#confidences, value);
    const line = this.#search.lineAfter(cell, score).map((step) => moveAt(this.#search.state, step));
    this.#narrow(cell, { lower: score, upper: score }, line);
    this.#onStep();
  }

  #valueOf(cell: number): MoveValue {
    return this.values[this.#cells.indexOf(cell)];
  }

  #guessOf(cell: number): number {
    return Math.round(this.#valueOf(cell).estimate) | 0;
  }

  #narrow(cell: number, { lower, upper }: Bounds, line = this.#valueOf(cell).line): void {
    const value = this.#valueOf(cell);
    const bounds = { lower: Math.max(lower, value.lower), upper: Math.min(upper, value.upper) };
    this.values = this.values.with(this.#cells.indexOf(cell), withBounds({ ...value, line }, bounds));
  }
}
