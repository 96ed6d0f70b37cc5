import type { SearchContext } from '../../engine.ts';
import { valuesAtDepth } from '../../search/root.ts';
import type { ReversiState } from '../rules.ts';
import { DISC } from './evaluation.ts';
import { moveAt, PASS_SPOT } from './layout.ts';
import { searchOf } from './any-board-searches.ts';

/** A level counts moves within `slack` discs of its best as equal, as so fine an evaluation leaves few exact ties. */
const STYLES = {
  medium: { depth: 1, slack: { hex: 3, square: 6 } },
  hard: { depth: 3, slack: { hex: 0.5, square: 1 } },
};

export function fixedDepthMove(state: ReversiState, level: keyof typeof STYLES, context: SearchContext): string {
  const { depth, slack } = STYLES[level];
  const values = valuesAtDepth(searchOf(state, context.deadline, null), depth);
  const equals = values
    .filter(({ value }) => value >= values[0].value - slack[state.shape] * DISC)
    .map(({ move }) => move);
  const placements = equals.filter((spot) => spot !== PASS_SPOT);
  return moveAt(state, context.random.pick(placements.length > 0 ? placements : equals));
}

/** The worse of two random placements, to leave a child some openings. */
export function beginnerMove(state: ReversiState, { random, deadline }: SearchContext): string {
  const placements = valuesAtDepth(searchOf(state, deadline, null), 1).filter(({ move }) => move !== PASS_SPOT);
  const rank = Math.max(random.below(placements.length), random.below(placements.length));
  return moveAt(state, placements[rank].move);
}
