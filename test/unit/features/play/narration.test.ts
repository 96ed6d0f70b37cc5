import { expect, it } from 'vitest';
import { Match } from '../../../../src/features/play/match.ts';
import { narrate } from '../../../../src/features/play/narration.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { computer, GUEST, user } from '../../main/harness.ts';
import { say } from '../../../words.ts';

const BOARD = ['1234', '3456', '5612', '1234'];

/** What is told after each of `moves`. */
function told(gameId, choices, opponent, moves) {
  const record = newRecord({ gameId, choices, players: [user(1), opponent] }, 7, 1000);
  const match = new Match(record, { now: () => 0, save: () => {} });
  return moves.map((move) => {
    match.play(move, match.revision);
    return narrate(match, ['Ada', 'Bea']).map(say).join(' ');
  });
}

it('keeps telling of a power-up after a computer’s quick answer, but not after a person’s', () => {
  const choices = { board: BOARD, powerUps: [{ row: 3, column: 1, kind: 'plus' }] };
  const [own, answer] = [
    'Ada chose Yellow and captured 1 cell. +1: 1 extra point.',
    'Bea chose Green and captured 1 cell.',
  ];
  expect(told('filler', choices, computer('hard'), ['2', '3'])).toEqual([own, `${own} ${answer}`]);
  expect(told('filler', choices, GUEST, ['2', '3'])).toEqual([own, answer]);
});

it('warns that idle moves will end a game of Filler, and says when they have', () => {
  expect(told('filler', { board: BOARD }, GUEST, ['3', '1', '4', '2', '6', '5']).slice(2)).toEqual([
    'Ada chose Blue and captured nothing.',
    'Bea chose Yellow and captured nothing. The game ends after 2 more moves with no capture.',
    'Ada chose Plum and captured nothing. The game ends after 1 more move with no capture.',
    'Bea chose Lilac and captured nothing. 6 moves in a row captured nothing, which ends the game.',
  ]);
});

it('warns that passes will end a game of Reversi, and says when they have', () => {
  expect(told('reversi', {}, GUEST, ['pass', 'pass', 'pass', 'pass'])).toEqual([
    'Ada passed.',
    'Bea passed. The game ends after 2 more passes.',
    'Ada passed. The game ends after 1 more pass.',
    'Bea passed. 4 passes in a row end the game.',
  ]);
});
