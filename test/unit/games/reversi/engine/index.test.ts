import { describe, expect, test } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { LEVELS } from '../../../../../src/games/levels.ts';
import { UNPROVEN } from '../../../../../src/games/move-value.ts';
import { createReversiEngine } from '../../../../../src/games/reversi/engine/index.ts';
import { geometryOf, isNeverPlayable } from '../../../../../src/games/reversi/geometry.ts';
import { summarise } from '../../../../../src/games/reversi/notation.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { say } from '../../../../words.ts';
import { deadlineAfter } from '../../../helpers.ts';
import { after, endgame, randomGame, rules, square, stateOf } from '../positions.ts';

const reversiEngine = createReversiEngine();

const thinking = (readings, seed = 1) => ({ random: new Random(seed), deadline: deadlineAfter(readings) });
const choose = (state, level, seed) =>
  reversiEngine.chooseMove(state, level, thinking(level === 'master' ? 40 : 1e6, seed));
const BOARDS = [{ radius: 2 }, { radius: 5 }, { radius: 9 }, { size: 6 }, { size: 8 }, { size: 10, passing: 'free' }];

describe('choosing a move', () => {
  test.each(BOARDS)('every level moves legally on %j', (choices) => {
    for (const state of [stateOf(choices), endgame(choices, 1, 28)]) {
      for (const level of LEVELS) expect(rules.legalMoves(state)).toContain(choose(state, level));
    }
  });

  test('Master moves legally with no time at all', () => {
    const state = endgame({ size: 8 }, 1, 30);
    expect(rules.legalMoves(state)).toContain(reversiEngine.chooseMove(state, 'master', thinking(0)));
  });

  test('Master makes a forced move without a look at the clock', () => {
    let readings = 0;
    const deadline = new Deadline(1000, undefined, () => readings++);
    expect(
      reversiEngine.chooseMove(square(['XO', '', '', '', '', 'O'], {}, 8), 'master', {
        random: new Random(1),
        deadline,
      }),
    ).toBe('c1');
    expect(readings).toBe(1);
  });

  test.each(['beginner', 'medium', 'hard'])('%s varies with the seed, and with nothing else', (level) => {
    const state = stateOf({ size: 8 });
    const moves = range(12).map((seed) => choose(state, level, seed));
    choose(state, 'master');
    expect(range(12).map((seed) => choose(state, level, seed))).toEqual(moves);
    expect(new Set(moves).size).toBeGreaterThan(1);
  });

  test.each(['medium', 'hard', 'master'])('%s ends the game with the fourth pass only when that wins', (level) => {
    expect(choose(stateOf({}, '1,-2 pass pass pass'), level)).toBe('pass');
    expect(choose({ ...stateOf({}, '1,-2'), passesInARow: 3 }, level)).not.toBe('pass');
  });

  test.each(LEVELS)('%s never opens with a pass', (level) => {
    expect(range(5).map((seed) => choose(stateOf({}), level, seed))).not.toContain('pass');
  });
});

describe('analysis', () => {
  test.each(BOARDS)('values every move of %j, best first and with a legal line, however short the time', (choices) => {
    const state = endgame(choices, 2, 28);
    for (const readings of [0, 60]) {
      const values = reversiEngine.analyse(state, thinking(readings));
      const chances = values.map((value) => value.chances);
      expect(values.map(({ move }) => move).sort()).toEqual(rules.legalMoves(state).sort());
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      for (const { move, line } of values) {
        expect(line[0]).toBe(move);
        expect(() => line.reduce(after, state)).not.toThrow();
      }
    }
  });

  test('marks an estimate as one', () => {
    // The four first moves are alike, and the game is known to be about even.
    for (const value of reversiEngine.analyse(stateOf({ size: 8 }), thinking(40))) {
      expect(value).toMatchObject(UNPROVEN);
      expect(Math.abs(value.chances - 0.5)).toBeLessThan(0.1);
      expect(Math.sign(value.chances - 0.5)).toBe(Math.sign(value.estimate));
      expect(say(summarise(value))).toMatch(/^[+−][0-3]\.\d$/);
    }
  });

  test('gives no margin beyond the board in a lopsided game of Othello', () => {
    const game =
      'f5f6d3g5h5f4g4h3e7g6h4h6h7h8f7g7e8f8g8g3h2d8d7d6c7b6b8e6a5c8a8c6b7c3b3e3f3a7c4a6g2f2g1f1e2a4h1c5d1b5a3';
    let state = stateOf({ size: 8 });
    const margins = game.match(/../g).flatMap((move) => {
      if (!rules.legalMoves(state).includes(move)) state = after(state, 'pass');
      const values = reversiEngine.analyse(state, thinking(0));
      state = after(state, move);
      return values.map(({ estimate }) => Math.abs(estimate));
    });
    expect(Math.max(...margins)).toBeGreaterThan(50);
    expect(Math.max(...margins)).toBeLessThanOrEqual(64);
  });

  test.each([
    [{ radius: 3 }, 30],
    [{ radius: 5 }, 72],
    [{ size: 6 }, 36],
    [{ size: 10 }, 100],
  ])('gives no margin beyond what %j holds, when one side has the whole rim', (choices, size) => {
    const start = stateOf(choices);
    const { rays } = geometryOf(start);
    const isRim = (cell) => rays[cell].some((ray) => ray.length === 0) && !isNeverPlayable(start, cell);
    for (const state of randomGame(choices, 1).slice(0, size / 2)) {
      const cells = state.cells.map((owner, cell) => (isRim(cell) ? 0 : owner));
      const values = reversiEngine.analyse({ ...state, cells }, thinking(0));
      expect(Math.max(...values.map(({ estimate }) => Math.abs(estimate)))).toBeLessThanOrEqual(size);
    }
  });

  test('never advises a pass as the first move, at any depth', () => {
    for (const readings of [0, 3, 6, 12, 25, 50, 100]) {
      expect(reversiEngine.analyse(stateOf({}), thinking(readings))[0].move).not.toBe('pass');
    }
  });

  test.each([{ size: 8 }, { radius: 5 }])(
    'of %j depends on its budget of nodes, and not on what came before',
    (choices) => {
      const analyse = (state, nodes) =>
        reversiEngine.analyse(state, { random: new Random(1), deadline: Deadline.afterNodes(nodes) });
      for (const empties of [34, 16]) {
        const state = endgame(choices, 3, empties);
        const first = analyse(state, 5000);
        analyse(state, 12_000);
        expect(analyse(state, 5000)).toEqual(first);
      }
    },
  );

  test('never shows a forced loss as better than a move that plays on', () => {
    // The mover is behind, and the other side would answer a pass with the fourth.
    const behind = randomGame({}, 2).filter(({ turn, scores }) => scores[turn] < scores[1 - turn]);
    for (const state of behind.slice(0, 12)) {
      const values = reversiEngine.analyse({ ...state, passesInARow: 2 }, thinking(4));
      expect(values.at(-1)).toMatchObject({ move: 'pass', chances: 0 });
      expect(values.at(-1).estimate).toBe(Math.min(...values.map(({ estimate }) => estimate)));
    }
  });

  test('proves a move that ends the game, however early', () => {
    const [best] = reversiEngine.analyse(stateOf({}, '1,-2 pass pass pass'), thinking(10));
    expect(best).toEqual({ move: 'pass', lower: 3, upper: 3, estimate: 3, chances: 1, line: ['pass'] });
    expect(say(summarise(best))).toBe('Wins by 3');
  });
});
