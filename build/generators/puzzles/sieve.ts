// Decides whether a position is a puzzle, and of which theme.
import { Random } from '../../../src/base/random.ts';
import { analysePosition, areAllExact, valueOf } from '../../../src/features/coach/analysis.ts';
import { answersIn, type Lesson, teach } from '../../../src/features/coach/lesson.ts';
import { createEngines } from '../../../src/games/engines.ts';
import type { GameState } from '../../../src/games/game.ts';
import type { GameId } from '../../../src/games/registry.ts';
import { PASS } from '../../../src/games/reversi/rules.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import type { Theme } from '../../../src/games/themes.ts';
import type { Recipe } from './recipes.ts';

const FEWEST_MOVES = 3;
/** A shallower search cannot see a player's own next move. */
const SHALLOWEST = 3;
const NODES = { proving: 400_000, glance: 10_000, estimating: 400_000 };

export const engines = createEngines();

/** `isExample` tells whether it could open its theme's chapter. */
type Sieved = (Lesson & { readonly isExample: boolean }) | null;

function lessonWithin(
  nodes: number,
  gameId: GameId,
  recipe: Recipe,
  state: GameState,
  wanted: readonly Theme[],
): Sieved {
  const bestByDepth: string[] = [];
  const context = { random: new Random(0), deadline: Deadline.afterNodes(nodes) };
  const valuation = analysePosition(engines[gameId], state, context, ({ values }) => bestByDepth.push(values[0].move));
  const { values } = valuation;
  const isSure =
    areAllExact(values) || (recipe.isEstimated?.(state) && new Set(bestByDepth.slice(SHALLOWEST - 1)).size === 1);
  if (!isSure || values.length < FEWEST_MOVES || values[0].chances < 0.5) return null;

  const answers = answersIn(gameId, state, valuation);
  // Nobody is tempted to pass.
  const wrong = values.filter(({ move }) => move !== PASS && !answers.includes(move));
  const lessons = wrong.map(({ move }) => teach({ gameId, state, move, valuation }));
  const findings = lessons.map(({ finding }) => finding);
  const isMain = (theme: Theme): boolean =>
    wrong.length >= answers.length && 2 * findings.filter((each) => each?.theme === theme).length >= wrong.length;
  const fits = ({ finding }: Lesson): boolean =>
    finding !== null &&
    wanted.includes(finding.theme) &&
    (isMain(finding.theme) || recipe.rare?.includes(finding.theme) === true) &&
    (recipe.isFair?.(finding, lessons, state) ?? true);
  // An example's wrong move must change the result, or nobody would see what is wrong with it.
  const isExample = (lesson: Lesson): boolean =>
    lesson.finding?.remedy !== undefined &&
    valueOf(lesson.played[0], values).chances < 0.5 &&
    (recipe.isClear?.(lesson, state) ?? true);
  const fitting = lessons.filter(fits).map((lesson) => ({ ...lesson, isExample: isExample(lesson) }));
  return fitting.find((lesson) => lesson.isExample) ?? (recipe.perTheme === 0 ? null : fitting.at(0)) ?? null;
}

/** A lesson on a `wanted` theme, if at least half the moves are wrong and at least half of those for that reason. */
export function sieve(gameId: GameId, recipe: Recipe, state: GameState, wanted: readonly Theme[]): Sieved {
  const within = (nodes: number): Sieved => lessonWithin(nodes, gameId, recipe, state, wanted);
  if (recipe.isEstimated?.(state)) return within(NODES.glance) && within(NODES.estimating);
  return engines[gameId].isSolvable?.(state) ? within(NODES.proving) : null;
}
