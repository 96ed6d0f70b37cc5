import { describe, expect, it } from 'vitest';
import { createFillerEngine } from '../../../../../src/games/filler/engine/index.ts';
import { at, MIDGAME, underway } from '../boards.ts';
import { say } from '../../../../words.ts';
import { UNPROVEN } from '../../../../../src/games/move-value.ts';

const fillerEngine = createFillerEngine();

const reasonFor = (board, powerUps, move, value = {}) =>
  say(fillerEngine.explain(underway(board, powerUps).state, { move, ...UNPROVEN, ...value }));

describe('the reason for a move', () => {
  it.each([
    ['Takes the bomb', MIDGAME, [at(2, 0, 'skip'), at(3, 1, 'bomb')], '3'],
    ['Takes a ×2 and scores 6', MIDGAME, [at(2, 0, 'double')], '3'],
    ['Seals off 4 cells', ['4532', '5612', '1112'], [], '3'],
    ['Seals off 4 cells', ['45342', '56122', '11125'], [], '3'],
    ['Denies them 2 blue cells', MIDGAME, [], '4'],
    ['Denies them a skip for a turn', MIDGAME, [at(2, 3, 'skip')], '6'],
    ['Moves next to a remove', MIDGAME, [at(2, 1, 'remove')], '3'],
    ['Captures 3 cells', MIDGAME, [], '3'],
    ['Waits a turn', ['1342'], [], '5'],
  ])('can be "%s"', (reason, board, powerUps, move) => {
    expect(reasonFor(board, powerUps, move)).toBe(reason);
  });

  it('is the proof, for a move that wins', () => {
    expect(reasonFor(MIDGAME, [], '3', { lower: 4, upper: 4 })).toBe('Wins by 4');
  });

  it('is what the move does, when it loses all the same', () => {
    expect(reasonFor(MIDGAME, [], '3', { lower: -4, upper: -4 })).toBe('Captures 3 cells');
  });
});
