import fc from 'fast-check';
import { expect, it } from 'vitest';
import { choicesOf, findBlanks, findBreach, resized } from '../../../../src/games/filler/draft.ts';
import { filler } from '../../../../src/games/filler/index.ts';
import { validate } from '../../../../src/base/validate.ts';
import { played } from '../../helpers.ts';
import { say } from '../../../words.ts';

function draftOf(rows, turn = null, powerUps = {}) {
  const colours = Array.from(rows.join(''), Number);
  const placed = colours.map((_, cell) => powerUps[cell] ?? null);
  return { columns: rows[0].length, rows: rows.length, colours, powerUps: placed, turn };
}

it.each([
  ['touching cells of one colour', draftOf(['122', '345', '561']), [1]],
  ['a blob in a game at its start', draftOf(['123', '145', '156']), [0, 3]],
  ['blobs that touch in one colour', draftOf(['211', '113', '145'], 0), [6, 2]],
  ['a power-up in a blob', draftOf(['123', '145', '156'], 0, { 3: 'bomb', 4: 'skip' }), [3]],
])('marks %s', (_, draft, cells) => {
  expect(findBreach(draft).cells).toEqual(cells);
});

it('finds no breach in blank cells, and marks them apart', () => {
  const draft = draftOf(['120', '000'], 0, { 4: 'bomb' });
  expect(findBreach(draft)).toBeNull();
  expect(findBlanks(draft).cells).toEqual([2, 3, 4, 5]);
  expect(say(findBlanks(draft).problem)).toBe('Give a colour to the 4 marked cells.');
});

it('gives a game under way its blobs and its turn', () => {
  const { state } = played(filler, choicesOf(draftOf(['123', '145', '156'], 1, { 4: 'skip' })));
  expect(state).toMatchObject({ turn: 1, scores: [3, 1] });
  expect(state.powerUps[4]).toBe('skip');
});

it('keeps what fits on another grid', () => {
  const draft = resized({ columns: 2, rows: 3 }, draftOf(['123', '456'], 1, { 4: 'plus' }));
  expect(draft).toEqual(draftOf(['12', '45', '00'], 1, { 3: 'plus' }));
});

it('accepts just the boards that the rules accept', () => {
  const row = fc.stringMatching(/^[1-6]{3}$/);
  fc.assert(
    fc.property(fc.tuple(row, row), fc.constantFrom(null, 0, 1), fc.nat(8), (rows, turn, cell) => {
      const draft = draftOf(rows, turn, { [cell]: 'bomb' });
      expect(findBreach(draft) === null).toBe(validate(filler.setupSchema, choicesOf(draft)).ok);
    }),
    { numRuns: 500 },
  );
});
