import type { Random } from '../../../base/random.ts';
import { valuesAtDepth } from '../../search/root.ts';
import { DISC } from './kernel.ts';
import { moveAt, PASS_CELL } from './layout.ts';
import type { Search } from './search.ts';

/** A level counts moves within `slack` discs of its best as equal. That keeps its strength when the evaluation improves. */
const STYLES = {
  medium: { depth: 1, slack: { hex: 5.5, square: 7.5 } },
  hard: { depth: 3, slack: { hex: 2, square: 3 } },
};

export function fixedDepthMove(search: Search, level: keyof typeof STYLES, random: Random): string {
  const { state } = search;
  const { depth, slack } = STYLES[level];
  const values = valuesAtDepth(search, depth);
  const equals = values
    .filter(({ value }) => value >= values[0].value - slack[state.shape] * DISC)
    .map(({ move }) => move);
  const placements = equals.filter((cell) => cell !== PASS_CELL);
  return moveAt(state, random.pick(placements.length > 0 ? placements : equals));
}

/** The worse of two random placements, to leave a child some openings. */
export function beginnerMove(search: Search, random: Random): string {
  const placements = valuesAtDepth(search, 1).filter(({ move }) => move !== PASS_CELL);
  const rank = Math.max(random.below(placements.length), random.below(placements.length));
  return moveAt(search.state, placements[rank].move);
}
