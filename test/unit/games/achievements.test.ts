import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/arrays.ts';
import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { playMove, replay } from '../../../src/games/play.ts';
import { games } from '../../../src/games/registry.ts';

const earnedIn = (game, { steps, state }, winner = state.winner) =>
  game.achievements.filter((each) => each.isEarnedBy({ winner, steps, state })).map(({ id }) => id);

function earnedAfter(game, choices, moves) {
  const played = unwrap(replay(game, game.setupSchema.parse(choices), moves));
  expect([0, 1]).toContain(played.state.winner);
  return earnedIn(game, played);
}

function randomGame(game, choices, seed) {
  const random = new Random(seed);
  const steps = [];
  let state = game.rules.start(game.setupSchema.parse(choices));
  while (state.turn !== null) {
    steps.push(unwrap(playMove(game, state, random.pick(game.rules.legalMoves(state)))));
    ({ state } = steps.at(-1));
  }
  return { steps, state };
}

describe('Connect 4', () => {
  it.each([
    ['1212121', []],
    ['3344552', ['connect4-fork']],
    ['112244553', ['connect4-long-line']],
    ['21311212171', ['connect4-top-row']],
  ])('after %s gives %j', (moves, ids) => {
    expect(earnedAfter(games.connect4, {}, moves.split(''))).toEqual(ids);
  });
});

describe('Reversi', () => {
  it('gives a wipe-out for the shortest game', () => {
    const moves = 'e6 f4 e3 f6 g5 d6 e7 f5 c5'.split(' ');
    expect(earnedAfter(games.reversi, { shape: 'square' }, moves)).toEqual(['reversi-wipe-out']);
  });

  it('gives the corners only to the owner of a1, h1, a8 and h8', () => {
    const finals = range(12).map((seed) => randomGame(games.reversi, { shape: 'square' }, seed));
    const owned = finals.flatMap(({ state }) =>
      [0, 1].map((seat) => [0, 7, 56, 63].every((cell) => state.cells[cell] === seat)),
    );
    const earned = finals.flatMap((played) =>
      [0, 1].map((seat) => earnedIn(games.reversi, played, seat).includes('reversi-corners')),
    );
    expect(earned).toEqual(owned);
    expect(owned).toContain(true);
  });

  it.each([
    [[2, 10], ['reversi-brink']],
    [[2, 9], []],
    [[3, 20], []],
    [[10, 2], []],
  ])('for a win by the first seat from %j gives %j', (scores, ids) => {
    const state = { shape: 'hex', scores: [30, 20], winner: 0 };
    expect(earnedIn(games.reversi, { steps: [{ state: { scores } }], state })).toEqual(ids);
  });
});

describe('Filler', () => {
  const step = (seat, effects, scores = [5, 5]) => ({
    seat,
    state: { scores },
    effects: { points: 1, fired: [], bombed: [], ...effects },
  });
  const fired = (...kinds) => ({ fired: kinds.map((kind) => ({ kind })) });

  it.each([
    ['filler-bombed', [step(0, { bombed: [7] })], [step(1, { bombed: [7] }), step(0, fired('bomb'))]],
    ['filler-comeback', [step(0, {}, [20, 5])], [step(0, {}, [19, 5]), step(1, {}, [5, 20])]],
    ['filler-haul', [step(1, { points: 15 })], [step(1, { points: 14 }), step(0, { points: 15 })]],
    [
      'filler-power-ups',
      [step(1, fired('plus', 'double', 'skip')), step(1, fired('remove', 'shuffle'))],
      [step(1, fired('plus', 'double', 'skip')), step(1, fired('remove', 'plus')), step(0, fired('shuffle'))],
    ],
  ])('gives the second seat %s, and not for a near miss', (id, steps, nearMiss) => {
    const state = { scores: [49, 51], winner: 1 };
    expect([steps, nearMiss].map((each) => earnedIn(games.filler, { steps: each, state }))).toEqual([[id], []]);
  });

  it('gives each of its achievements in some real games, and not in all', () => {
    const wins = range(60)
      .map((seed) => randomGame(games.filler, { seed }, seed))
      .filter(({ state }) => state.winner !== 'draw');
    const earned = wins.flatMap((played) => earnedIn(games.filler, played));
    for (const { id } of games.filler.achievements) {
      expect(earned.filter((each) => each === id).length, id).toSatisfy((count) => count > 0 && count < wins.length);
    }
  });
});
