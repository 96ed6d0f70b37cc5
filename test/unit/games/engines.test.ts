import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { bestFirst } from '../../../src/games/move-value.ts';
import { visibleState } from '../../../src/games/play.ts';
import { games } from '../../../src/games/registry.ts';
import { Deadline, OutOfTime } from '../../../src/games/search/deadline.ts';
import { played } from '../helpers.ts';

const BUDGET = 8000;

it('counts the nodes of a share against the whole budget', () => {
  const whole = Deadline.afterNodes(1000);
  const half = whole.share(0.5);
  half.spend(499);
  expect(() => half.spend(1)).toThrow(OutOfTime);
  whole.spend(499);
  expect(() => whole.spend(1)).toThrow(OutOfTime);
});

describe.each([
  ['filler', { seed: 1 }, []],
  ['reversi', { size: 8 }, ['f5', 'd6']],
  ['connect4', {}, ['1', '7']],
])('the analysis of %s', (gameId, choices, moves) => {
  const game = games[gameId];
  const state = visibleState(game, played(game, choices, moves).state);
  const analyse = (onDepth?) =>
    createEngines()[gameId].analyse(state, { random: new Random(1), deadline: Deadline.afterNodes(BUDGET), onDepth });

  it('tells each depth, and on a budget of nodes ends the same whether it is watched or not', () => {
    const depths = [];
    const values = analyse((found) => depths.push(found));
    expect(values).toEqual(analyse());
    expect(JSON.parse(JSON.stringify(values))).toEqual(values);
    expect(depths.length).toBeGreaterThan(1);
    expect(depths.at(-1)).not.toEqual(depths[0]);
    for (const found of depths) {
      expect(found.map(({ move }) => move).sort()).toEqual(game.rules.legalMoves(state).sort());
      expect(found).toEqual(found.toSorted(bestFirst));
    }
  });
});
