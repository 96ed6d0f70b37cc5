import { describe, expect, it } from 'vitest';
import { parseCode } from '../../../src/features/sharing/codes.ts';
import { games } from '../../../src/games/registry.ts';
import { failure, unwrap } from '../../../src/base/result.ts';
import { played } from '../helpers.ts';
import { run } from './terminal.ts';

/** The game that a session ended on, from the code on its last line. */
const gameIn = ({ output }) => unwrap(parseCode(output.trimEnd().split('\n').at(-1)));

describe('parlour play', () => {
  it.each(['filler', 'reversi', 'reversi --size 6', 'connect4'])('plays %s out between two computers', (game) => {
    const session = run(`play ${game} beginner easy`);
    const { gameId, setup, moves } = gameIn(session);
    const { winner } = played(games[gameId], setup, moves).state;
    const outcome = { 0: /Game over: .*\(X, beginner\) wins/, 1: /Game over: .*\(O, easy\) wins/, draw: /a draw/ };
    expect(session.output).toMatch(outcome[winner]);
    expect(session.exitCode).toBe(0);
  });

  it('repeats a game from its seed', () => {
    const line = '--seed 4 play filler beginner beginner';
    expect(run(line).output).toBe(run(line).output);
  });

  it('lets two people play to a win, and reads no further', () => {
    const session = run('play connect4 human human', [...'1212121'.split(''), '3']);
    expect(session.output).toContain('X O _ _ _ _ _\n1 2 3 4 5 6 7\n');
    expect(session.output).toContain('Game over: Player 1 (X, human) wins.');
    expect(gameIn(session).moves).toHaveLength(7);
  });

  it('explains a refused line, which costs no turn', () => {
    const session = run('play connect4 human human', [
      ...'4444444'.split(''),
      '',
      'x',
      failure('line-too-long', { megabytes: 8 }),
      ' 5 ',
    ]);
    expect(session.output).toMatch(/That column is full\.[^]*"x" is not a column[^]*line is too long/);
    expect(gameIn(session).moves.join('')).toBe('4444445');
  });

  it('shows coordinates, and the legal moves on request', () => {
    const square = run('play reversi --size 8', ['MOVES']).output;
    expect(square).toContain('   a b c d e f g h\n 1 _');
    expect(square).toContain('Legal moves: d3 c4 f5 e6\n');
    expect(run('play reversi --radius 3').output).toContain('r -1    _ _ X O _ _    q -2 to 3\n');
  });

  it('takes a move as people write it', () => {
    expect(gameIn(run('play human human', ['(1, -2, 1)', 's'])).moves).toEqual(['1,-2', 'pass']);
    expect(gameIn(run('play filler human human --seed 7', ['Green'])).moves).toEqual(['3']);
  });

  it("undoes back to the person's turn, and redoes", () => {
    const movesAfter = (typed) => gameIn(run('play connect4 easy human', typed)).moves;
    expect(movesAfter(['4', 'undo'])).toHaveLength(1);
    expect(movesAfter(['4', 'undo', 'redo'])).toHaveLength(3);
    expect(run('play connect4 easy human', ['undo']).output).toContain('There is nothing to undo.');
  });

  it('announces a forced pass, and makes it', () => {
    const typed =
      '-2,1 -3,1 -3,2 2,-1 1,1 1,2 -3,0 -1,2 -1,3 -2,3 3,-1 3,-2 3,-3 1,-2 2,-3 1,-3 -3,3 -1,-1 -2,-1 -1,-2 0,-3';
    const session = run('play human human --radius 3', typed.split(' '));
    expect(session.output).toContain('White (O, human) had nowhere to place, and passed.');
    expect(gameIn(session).moves.at(-1)).toBe('pass');
  });

  it.each([
    [['quit', '4'], 'The game was left unfinished.'],
    [[], 'The game was left unfinished.'],
    [['resign'], 'Game over: Player 2 (O, easy) wins by resignation.'],
  ])('stops after %j', (typed, outcome) => {
    const session = run('play connect4', typed);
    expect(session).toMatchObject({ exitCode: 0, output: expect.stringContaining(outcome) });
    expect(gameIn(session).moves).toEqual([]);
  });

  it('warns of an unknown player, and plays on', () => {
    const { output, warnings } = run('play reversi strategy111 human');
    expect(output).toContain('Black (X, human) against White (O, human).');
    expect(warnings).toEqual([expect.stringContaining('"strategy111"')]);
  });
});
