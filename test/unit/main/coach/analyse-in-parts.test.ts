import { expect, it } from 'vitest';
import { Random } from '../../../../src/base/random.ts';
import { analysePosition } from '../../../../src/features/coach/analysis.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { games } from '../../../../src/games/registry.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { analyseInParts } from '../../../../src/main/coach/analyse-in-parts.ts';
import { played, playOut } from '../../helpers.ts';

const engines = createEngines();

it.each([
  ['reversi', { size: 8 }, 12],
  ['connect4', {}, 4],
  ['filler', { preset: 'classic', seed: 1 }, 12],
])('three workers prove the same of %s as one, and every report has every move', async (gameId, choices, pliesLeft) => {
  const game = games[gameId];
  const { state } = playOut(game, played(game, choices).state, new Random(2)).at(-pliesLeft);
  const legal = game.rules.legalMoves(state);
  const [dealt, reports] = [[], []];
  const analyse = async (moves, report) => {
    dealt.push(moves);
    const context = { random: new Random(1), deadline: Deadline.afterNodes(1e8), moves };
    return analysePosition(engines[gameId], state, context, report);
  };
  const scoresOf = ({ values }) => Object.fromEntries(values.map(({ move, lower, upper }) => [move, [lower, upper]]));

  const shared = await analyseInParts(legal, 3, analyse, (progress) => reports.push(progress));
  expect(dealt.length).toBeGreaterThan(1);
  const whole = await analyse(legal);
  expect(scoresOf(shared)).toEqual(scoresOf(whole));
  expect(shared.values[0].lower).toBe(whole.values[0].lower);
  expect(new Set(reports.map(({ values }) => values.length))).toEqual(new Set([legal.length]));
  expect(reports.map(({ depth }) => depth)).toEqual(reports.map(({ depth }) => depth).sort((a, b) => a - b));
});
