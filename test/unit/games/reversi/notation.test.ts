import { expect, test } from 'vitest';
import { reversi } from '../../../../src/games/reversi/index.ts';
import { played } from '../../helpers.ts';
import { notation, stateOf } from './positions.ts';
import { say } from '../../../words.ts';

test('a hex row is indented by its distance from the middle', () => {
  expect(notation.diagram(stateOf({ radius: 2 })).text).toBe('  _ _ _\n _ X O _\n_ O _ X _\n _ X O _\n  _ _ _');
});

test.each([
  [' F5 ', 'f5'],
  ['s', 'pass'],
  ['(1, −2, 1)', '1,-2'],
  ['+1 -2', '1,-2'],
  ['1,-2,5', '1,-2,5'],
])('%j is read as %j', (typed, move) => {
  expect(notation.tidyMove(typed)).toBe(move);
});

test('moves are labelled and told', () => {
  const { steps } = played(reversi, {}, ['1,-2', 'pass']);
  expect(steps.map((step) => say(notation.label(step)))).toEqual(['(1, -2, 1)', 'Pass']);
  expect(steps.flatMap((step) => notation.narrate(step, ['Black', 'White'])).map(say)).toEqual([
    'Black placed on (1, -2, 1) and flipped 1 disc.',
    'White passed.',
  ]);
});
