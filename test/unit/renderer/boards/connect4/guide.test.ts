import { expect, test } from 'vitest';
import { connect4 } from '../../../../../src/games/connect4/index.ts';
import { connect4Guide } from '../../../../../src/renderer/boards/connect4/guide.ts';
import { readerOf } from '../guide-helpers.ts';

const { topic, exercise, shown, marked, solved, options } = readerOf(connect4, connect4Guide);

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

test('the numbers on the bottom row count the lines through each cell', () => {
  const columns = [0, 1, 2, 3, 4, 5, 6];
  const across = (column) => [0, 1, 2, 3].filter((first) => first <= column && column <= first + 3).length;
  const counts = columns.map((column) => across(column) + 1 + Number(column <= 3) + Number(column >= 3));
  expect(Object.values(topic('Start in the centre').marks.annotations)).toEqual(counts.map(String));
});

test.each(['Mind the open three', 'Stack your threats'])('in %s, every reply loses', (heading) => {
  const state = shown(heading, topic(heading).marks.suggestion);
  expect(losingMoves(state)).toEqual(connect4.rules.legalMoves(state));
  expect(marked(heading).state.winner).toBe(0);
});

test('the columns marked No are those that lose at once', () => {
  const heading = 'Do not build their step';
  expect(losingMoves(shown(heading))).toEqual(Object.keys(topic(heading).marks.annotations));
});
