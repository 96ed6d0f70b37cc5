import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../../build/generators/ladder/boards.ts';
import { fitRatings } from '../../../build/generators/ladder/bradley-terry.ts';
import { readFit } from '../../../build/generators/ladder/fit.ts';
import { range } from '../../../src/base/arrays.ts';
import { Random } from '../../../src/base/random.ts';
import { chooseMoveAs } from '../../../src/games/choose-move.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { RUNGS, strengthAt } from '../../../src/games/ladder.ts';
import { visibleState } from '../../../src/games/play.ts';
import { games } from '../../../src/games/registry.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { misjudgedBest, wayAt } from '../../../src/games/search/dial.ts';
import { played } from '../helpers.ts';

const engines = createEngines();

describe.each(Object.entries(BOARDS))('the ladder of the %s board', (name, { gameId, choicesFor }) => {
  const game = games[gameId];
  const { ladder } = game;
  const stateAfter = (plies) => {
    const moves = [];
    const random = new Random(3);
    const now = () => played(game, choicesFor(1), moves).state;
    while (moves.length < plies)
      moves.push(random.pick(game.rules.legalMoves(now()).filter((move) => move !== 'pass')));
    return visibleState(game, now());
  };
  const moveOf = (rung, state, seed, deadline) =>
    chooseMoveAs({ rung }, engines[gameId], ladder, state, { random: new Random(seed), deadline });

  it('has the dials that were measured, and ratings that rise', () => {
    const dials = ladder.dialsFor(stateAfter(0));
    expect(RUNGS.map((rung) => strengthAt(ladder, rung).level ?? dials[rung - 1])).toEqual(readFit(name).rungs);
    expect(ladder.ratings).toHaveLength(RUNGS.length);
    expect([...new Set(ladder.ratings)].sort((a, b) => a - b)).toEqual(ladder.ratings);
  });

  it('plays the same legal move below Master, whatever the clock and whatever was asked before', () => {
    const state = stateAfter(10);
    // The rungs above these differ only in how many nodes they may take.
    const rungs = RUNGS.slice(0, 16);
    const unhurried = rungs.map((rung) => moveOf(rung, state, rung, new Deadline(Infinity)));
    let now = 0;
    const onSlowComputer = () => new Deadline(1e9, undefined, () => (now += 100));
    const again = rungs.toReversed().map((rung) => moveOf(rung, state, rung, onSlowComputer()));
    expect(again.toReversed()).toEqual(unhurried);
    expect(game.rules.legalMoves(state)).toEqual(expect.arrayContaining(unhurried));
  });
});

describe('a dial', () => {
  it('mixes the two ways on either side of it', () => {
    const random = new Random(1);
    const taken = range(1000).map(() => wayAt([0, 1, 2, 3], 1.3, random));
    expect(new Set(taken)).toEqual(new Set([1, 2]));
    expect(taken.filter((way) => way === 2).length / 1000).toBeCloseTo(0.3, 1);
  });

  it('makes small mistakes often, large ones seldom, and huge ones never', () => {
    const random = new Random(1);
    const values = [0, -5, -20, -61].map((value, move) => ({ move, value }));
    const chosen = range(2000).map(() => misjudgedBest(values, 10, random));
    const [best, small, large, huge] = values.map(({ move }) => chosen.filter((each) => each === move).length);
    expect(best).toBeGreaterThan(small);
    expect(small).toBeGreaterThan(5 * large);
    expect(large).toBeGreaterThan(0);
    expect(huge).toBe(0);
  });
});

it('fits ratings that give the odds of the games', () => {
  const ratings = fitRatings([
    { entrants: [1, 'easy'], wins: 10, draws: 0, losses: 1 },
    { entrants: ['easy', 0], wins: 9, draws: 2, losses: 0 },
  ]);
  expect([0, 'easy', 1].map((entrant) => Math.round(ratings.get(entrant)))).toEqual([-400, 0, 400]);
});
