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
    ['Gets ahead in the race to 3 more cells', ['45462', '36345', '14536'], [], '4'],
    ['Sets up a capture of 3 cells', ['456342', '343456', '134563'], [], '3'],
    ['Seals off 1 cell', ['432', '112'], [], '3'],
    ['Takes 1 cell that their blob was touching', ['132', '112'], [], '3'],
  ])('can be "%s"', (reason, board, powerUps, move) => {
    expect(reasonFor(board, powerUps, move)).toBe(reason);
  });

  it('is the proof, for a move that wins', () => {
    expect(reasonFor(MIDGAME, [], '3', { lower: 4, upper: 4 })).toBe('Wins by 4');
  });

  it('is what the move does, when it loses all the same', () => {
    expect(reasonFor(MIDGAME, [], '3', { lower: -4, upper: -4 })).toBe('Gets ahead in the race to 1 more cell');
  });

  it.each([
    ['Should end 3 points ahead', 2.6],
    ['Should keep the game level', -0.4],
    ['Should hold their lead to 1 point', -1.2],
  ])('is "%s" when nothing on the board speaks for it', (reason, estimate) => {
    expect(reasonFor(['1342'], [], '5', { estimate })).toBe(reason);
  });
});
