import { expect, it } from 'vitest';
import { run } from './terminal.ts';

const review = (request) => JSON.parse(run('engine', [JSON.stringify({ op: 'review', ...request })]).output);

it('judges each move of an endgame whose values are exact', () => {
  const setup = { board: ['OOOOOO', '_OXO__', 'XXXXO_', 'XXXXOX', 'X_OXO_', 'XOOXXO'], turn: 0 };
  const { moves } = review({ game: 'reversi', setup, moves: ['f3', 'f2', 'f5', 'b5', 'a2', 'e2'], ms: 60_000 });
  expect(moves.map(({ move, best, verdict }) => [move, best, verdict])).toEqual([
    // It wins by 2, where b5 wins by 8.
    ['f3', 'b5', 'good'],
    ['f2', 'b5', 'good'],
    // It ties with b5.
    ['f5', 'f5', 'best'],
    ['b5', 'b5', 'forced'],
    ['a2', 'e2', 'blunder'],
    ['e2', 'e2', 'forced'],
  ]);
  expect(moves[4]).toMatchObject({ seat: 0, chances: 0, bestChances: 1, proven: true });
});

it.each([
  ['filler', { board: ['123', '341', '215'] }, ['1', '2']],
  ['reversi', { size: 8 }, ['f5', 'd6']],
  ['connect4', {}, ['4', '4']],
])('answers for %s even with no time', (game, setup, moves) => {
  expect(review({ game, setup, moves, ms: 0 }).moves.map(({ move }) => move)).toEqual(moves);
});

it('has nothing to say of no moves, and names an illegal one', () => {
  expect(review({ game: 'connect4' })).toEqual({ lessons: [[], []], moves: [] });
  expect(review({ game: 'connect4', moves: ['4', '9'] }).error).toMatch(/^Move 2: /);
});
