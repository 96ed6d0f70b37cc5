import { expect, test } from 'vitest';
import { geometryOf, isNeverPlayable } from '../../../../../src/games/reversi/geometry.ts';
import { reversi } from '../../../../../src/games/reversi/index.ts';
import { reversiGuide } from '../../../../../src/renderer/boards/reversi/guide.ts';
import { readerOf } from '../guide-helpers.ts';

const { topic, exercise, shown, marked, solved, options } = readerOf(reversi, reversiGuide);

test('the first exercise accepts every placement', () => {
  const accepted = [...exercise('Trap a disc').lines.flat(), 'pass'];
  expect(new Set(accepted)).toEqual(new Set(reversi.rules.legalMoves(solved('Trap a disc').before)));
});

test('only one cell flips three discs', () => {
  const { before, move } = solved('Flip three lines');
  const best = options(before).filter(({ effects }) => effects.flipped.length >= 3);
  expect(best.map((step) => [step.move, step.effects.flipped.length])).toEqual([[move, 3]]);
  expect(marked('Every line counts').move).toBe(move);
});

test('the last cell turns 15 to 20 into 22 to 14', () => {
  const { before, state } = solved('Have the last word');
  expect(before.scores).toEqual([15, 20]);
  for (const end of [state, shown('The end')]) expect(end).toMatchObject({ scores: [22, 14], winner: 0 });
});

test('the pictures do what their words say', () => {
  expect(marked('Trap and flip').effects.flipped).toHaveLength(1);
  expect(shown('Passing').turn).toBe(1);
  expect(reversi.rules.legalMoves(shown('Passing'))).toEqual(['pass']);
});

test('the cells marked as two steps from the centre are so, and are recessed', () => {
  const heading = 'Cells that can never be played';
  const state = shown(heading);
  const { cellNamed, rays, names } = geometryOf(state);
  const twoAway = rays[cellNamed.get('0,0')].map((ray) => ray[1]);
  expect(twoAway.map((cell) => topic(heading).marks.annotations[names[cell]])).toEqual(Array(6).fill('2'));
  expect(twoAway.every((cell) => isNeverPlayable(state, cell))).toBe(true);
});
