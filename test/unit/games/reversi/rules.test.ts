import { describe, expect, test } from 'vitest';
import { geometryOf, isNeverPlayable } from '../../../../src/games/reversi/geometry.ts';
import { after, notation, randomGame, rules, square, stateOf } from './positions.ts';
import { say } from '../../../words.ts';

const rowsOf = (state) => notation.diagram(state).board;
const refusal = (state, move) => say(rules.apply(state, state.turn, move).error);

describe('the start', () => {
  test('hex has a ring of six discs around an empty centre, and Black moves', () => {
    const state = stateOf({ radius: 2 });
    expect(rowsOf(state)).toEqual(['___', '_XO_', '_O_X_', '_XO_', '___']);
    expect(state).toMatchObject({ turn: 0, scores: [3, 3], winner: null, passing: 'free' });
  });

  test('square has the four discs of Othello', () => {
    const state = stateOf({ shape: 'square' });
    expect(rowsOf(state).slice(3, 5)).toEqual(['___OX___', '___XO___']);
    expect(rules.legalMoves(state)).toEqual(['d3', 'c4', 'f5', 'e6']);
  });

  test('radius 1 is over at once, and drawn', () => {
    const state = stateOf({ radius: 1 });
    expect(state).toMatchObject({ turn: null, winner: 'draw', scores: [3, 3] });
    expect(rules.legalMoves(state)).toEqual([]);
  });
});

describe('a placement', () => {
  test('flips every closed run, and no open one', () => {
    const state = square(['_OOX', 'OO', 'O_X', '_', 'X']);
    expect(rowsOf(after(state, 'a1')).slice(0, 3)).toEqual(['XXXX__', 'OX____', 'O_X___']);
  });

  test('stops at the first of its own discs', () => {
    expect(rowsOf(after(square(['_OXOX']), 'a1'))[0]).toBe('XXXOX_');
  });

  test('does not run round the edge of the board', () => {
    expect(refusal(square(['_____O', 'X', 'O']), 'e1')).toBe('Nothing to flip from there.');
  });

  test('is refused with its cause', () => {
    const state = stateOf({});
    expect(refusal(state, '1,0')).toBe('That cell is taken.');
    expect(refusal(state, '0,0')).toBe('That cell can never be played.');
    expect(refusal(state, '5,0')).toBe('Nothing to flip from there.');
    expect(refusal(state, '6,0')).toMatch(/"6,0" is not a cell of this board/);
  });

  test('never lands on a hex cell whose q and r are both even', () => {
    const last = randomGame({ radius: 4 }, 1).at(-1);
    const never = [...last.cells.keys()].filter((cell) => isNeverPlayable(last, cell));
    expect(never.map((cell) => geometryOf(last).names[cell])).toEqual(expect.arrayContaining(['0,0', '4,0', '-4,4']));
    expect(never.map((cell) => last.cells[cell])).toEqual(Array(19).fill(null));
  });
});

describe('passing', () => {
  test('free: is always allowed, and the fourth in a row ends the game', () => {
    const third = stateOf({}, '1,-2 pass pass pass');
    expect(third.turn).toBe(0);
    expect(after(third, 'pass')).toMatchObject({ turn: null, winner: 0, scores: [5, 2] });
  });

  test('free: a placement starts the count again', () => {
    expect(stateOf({}, 'pass pass pass 2,-1 pass pass pass').turn).toBe(1);
  });

  test('forced: is refused while there is a placement', () => {
    expect(refusal(stateOf({ size: 8 }), 'pass')).toBe('You can only pass when you have nowhere to place.');
  });

  test.each(['free', 'forced'])('%s: is made for a player who has no placement', (passing) => {
    const state = square(['OX'], { passing });
    expect(rules.legalMoves(state)).toEqual(['pass']);
    expect(rules.automaticMove(state)).toBe('pass');
    expect(rules.automaticMove(after(state, 'pass'))).toBeNull();
  });
});

test('the game ends when neither side can place, however many cells are empty', () => {
  expect(after(square(['XO']), 'c1')).toMatchObject({ turn: null, winner: 0, scores: [3, 0] });
  expect(square(['X_O'])).toMatchObject({ turn: null, winner: 'draw' });
});

test('the move sequences of Othello are as many as is known', () => {
  const perft = (state, depth) =>
    depth === 0 ? 1 : rules.legalMoves(state).reduce((sum, move) => sum + perft(after(state, move), depth - 1), 0);
  expect([1, 2, 3, 4, 5].map((depth) => perft(stateOf({ size: 8 }), depth))).toEqual([4, 12, 56, 244, 1396]);
});

test('hex opens with six placements, each with four replies, and a pass adds one to each', () => {
  const replies = (passing) => {
    const start = stateOf({ passing });
    return rules.legalMoves(start).map((move) => rules.legalMoves(after(start, move)).length);
  };
  expect(replies('forced')).toEqual([4, 4, 4, 4, 4, 4]);
  expect(replies('free')).toEqual([5, 5, 5, 5, 5, 5, 7]);
});
