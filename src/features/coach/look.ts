import { Random } from '../../base/random.ts';
import type { Engine } from '../../games/engine.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { type Analysis, analysePosition } from './analysis.ts';
import type { Look } from './reviewer.ts';

/** Takes one of a review's looks. Its limit is in nodes and its seed is fixed, so the answer never varies. */
export function takeLook(
  engine: Engine,
  { state, solved, nodes, solvingNodes }: Look,
  isCancelled?: () => boolean,
): Analysis {
  const budget = engine.isSolvable?.(state, solved)
    ? Math.max(nodes, solvingNodes * (engine.solvingEffort ?? 1))
    : nodes;
  return analysePosition(engine, state, {
    random: new Random(0),
    deadline: Deadline.afterNodes(budget, isCancelled),
    solved,
  });
}
