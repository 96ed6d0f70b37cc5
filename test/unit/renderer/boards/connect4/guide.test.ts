import { expect, test } from 'vitest';
import { connect4 } from '../../../../../src/games/connect4/index.ts';
import { connect4Guide } from '../../../../../src/renderer/boards/connect4/guide.ts';
import { readerOf } from '../guide-helpers.ts';

const { exercise, shown, marked, solved, options } = readerOf(connect4, connect4Guide);

const winningMoves = (state) => options(state).flatMap((step) => (step.state.winner === step.seat ? step.move : []));
const losingMoves = (state) => options(state).flatMap((step) => (winningMoves(step.state).length > 0 ? step.move : []));

test.each(['Make four', 'See the diagonal', 'Threaten twice'])('%s ends with the only winning move', (heading) => {
  exercise(heading).lines.forEach((_, index) => {
    const { before, move } = solved(heading, index);
    expect(winningMoves(before)).toEqual([move]);
  });
});

test('every move but the block loses', () => {
  expect(losingMoves(solved('Block').before)).toEqual(Array.from('123467'));
});

test('the pictures of the rules do what their words say', () => {
  expect(marked('Drop a disc')).toMatchObject({ seat: 0, effects: { cell: 24 } });
  expect(shown('Four in a line wins')).toMatchObject({ winner: 0, winningCells: [17, 23, 29, 35] });
  expect(shown('A full board draws').winner).toBe('draw');
});
