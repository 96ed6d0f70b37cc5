import type { SearchContext } from '../../engine.ts';
import { bestFirst, type MoveValue, withBounds } from '../../move-value.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { PASS, type ReversiState, rules } from '../rules.ts';
import { type Estimate, estimateMoves } from './estimates.ts';
import { discsOf, isDecided } from './kernel.ts';
import { cellOf, emptiesOf, moveAt } from './layout.ts';
import { networkOf, stagesOf } from './network.ts';
import { Proofs } from './proofs.ts';
import { depthBeforeSolving, isWorthSolving, type Search } from './search.ts';

const SHARE_BEFORE_SOLVING = 0.3;
/** Proving every move takes about as long as proving the best with this share of the time. */
const SHARE_FOR_ONE_MOVE = 0.25;
const LONGEST_ESTIMATED_LINE = 12;
/** Chances of exactly 0 or 1 are kept for proofs. */
const LEAST_DOUBT = 0.005;

/**
 * A line that ends the game early is valued by its margin, which is no measure of how bad or good it is. So a loss
 * is given no more discs than any move that plays on, and a win no fewer.
 */
function discsAmong(value: number, estimates: readonly Estimate[]): number {
  if (!isDecided(value)) return discsOf(value);
  const open = estimates.filter((other) => !isDecided(other.value)).map((other) => discsOf(other.value));
  return value < 0 ? Math.min(discsOf(value), ...open) : Math.max(discsOf(value), ...open);
}

function valuesOf(search: Search, estimates: readonly Estimate[]): MoveValue[] {
  const { state } = search;
  const slope = networkOf(state).slopes[stagesOf(state)[emptiesOf(state)]];
  return estimates.map(({ cell, value }) => {
    const estimate = discsAmong(value, estimates);
    const logit = isDecided(value) ? value : estimate * slope;
    const chances = Math.max(LEAST_DOUBT, Math.min(1 / (1 + Math.exp(-logit)), 1 - LEAST_DOUBT));
    const line = search.expectedLine(cell, LONGEST_ESTIMATED_LINE).map((step) => moveAt(state, step));
    return withBounds({ move: line[0], estimate, chances, line }, search.plainBounds(cell));
  });
}

const placementsFirst = (a: MoveValue, b: MoveValue): number => Number(a.move === PASS) - Number(b.move === PASS);

const ranked = (values: readonly MoveValue[]): MoveValue[] =>
  values.toSorted((a, b) => bestFirst(a, b) || b.lower - a.lower || placementsFirst(a, b));

export function analyse(state: ReversiState, context: SearchContext, search: Search): MoveValue[] {
  const { deadline, moves = rules.legalMoves(state), solved, onDepth, onProof } = context;
  const isSolving = isWorthSolving(state, deadline.share(SHARE_FOR_ONE_MOVE));
  const estimates = estimateMoves(
    search.from(state).afresh(),
    moves.map((move) => cellOf(state, move)),
    isSolving ? deadline.share(SHARE_BEFORE_SOLVING) : deadline,
    isSolving ? depthBeforeSolving(state) : 2 * emptiesOf(state),
    onDepth && ((found, depth) => onDepth(ranked(valuesOf(search, found)), depth)),
  );
  const proofs: Proofs = new Proofs(search, ranked(valuesOf(search, estimates)), () =>
    onProof?.(ranked(proofs.values)),
  );
  if (isSolving) {
    unlessOutOfTime(() => (solved ? proofs.proveBest(solved, deadline) : proofs.proveAll(deadline)));
  }
  return ranked(proofs.values);
}
