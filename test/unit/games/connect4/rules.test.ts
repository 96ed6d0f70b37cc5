import { describe, expect, it } from 'vitest';
import { connect4 } from '../../../../src/games/connect4/index.ts';
import { playMove } from '../../../../src/games/play.ts';
import { legalMoves, stateAfter } from './positions.ts';
import { say } from '../../../words.ts';

describe('the rules of Connect 4', () => {
  it('drop a disc to the lowest empty cell, and pass the turn', () => {
    const { value } = playMove(connect4, stateAfter('4'), '4');
    expect(value.effects.cell).toBe(31);
    expect([value.state.cells[38], value.state.cells[31], value.state.turn]).toEqual([0, 1, 0]);
  });

  it.each([
    ['across, from the left edge', '1122334', 0, [35, 36, 37, 38]],
    ['across, to the right edge', '4455667', 0, [38, 39, 40, 41]],
    ['down, for the second seat', '17271727', 1, [20, 27, 34, 41]],
    ['down, from the top corner', '111212131', 0, [0, 7, 14, 21]],
    ['rising from the bottom left corner', '12233434474', 0, [17, 23, 29, 35]],
    ['falling to the bottom right corner', '76655454414', 0, [17, 25, 33, 41]],
    ['with five, by filling a gap', '112244553', 0, [35, 36, 37, 38, 39]],
  ])('give a win %s', (_, line, winner, winningCells) => {
    expect(stateAfter(line)).toMatchObject({ winner, winningCells, turn: null });
  });

  it('do not let a line wrap round the edge', () => {
    // The first seat has cells 33 to 36, which follow each other in reading order.
    expect(stateAfter('1627637').cells.slice(33, 37)).toEqual([0, 0, 0, 0]);
    expect(stateAfter('1627637').winner).toBeNull();
  });

  it('give a win with the 42nd disc', () => {
    const state = stateAfter('626466333474441213755551777527336422111562');
    expect(state.cells).not.toContain(null);
    expect(state.winner).toBe(1);
  });

  it('call a full board without a four a draw', () => {
    const state = stateAfter('642537546645535654723364476777332111222111');
    expect(state).toMatchObject({ winner: 'draw', turn: null, winningCells: [] });
  });

  it('refuse a full column', () => {
    const state = stateAfter('333333');
    expect(legalMoves(state)).toEqual(['1', '2', '4', '5', '6', '7']);
    expect(say(playMove(connect4, state, '3').error)).toBe('That column is full.');
  });

  it.each(['0', '8', '', '44', '4.0', 'a'])('refuse "%s" as a column', (move) => {
    expect(say(playMove(connect4, stateAfter(''), move).error)).toBe(`"${move}" is not a column; use 1 to 7.`);
  });
});
