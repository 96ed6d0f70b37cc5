import { describe, expect, it } from 'vitest';
import { compareNames, nameKey, tidyName } from '../../../../src/features/accounts/names.ts';
import { say } from '../../../words.ts';

describe('a name', () => {
  it.each(['A', '李小龍', 'مريم', 'अनुष्का', '<b>x</b>', "'); DROP", '=1+1', 'x'.repeat(24), '👩‍👩‍👧'.repeat(24)])(
    'may be %s',
    (name) => {
      expect(tidyName(`\u00a0 ${name}\t`)).toEqual({ ok: true, value: name });
    },
  );

  it.each([
    ['', 'Enter a name.'],
    [' \u200b\u3164 ', 'Enter a name.'],
    ['x'.repeat(25), 'A name has at most 24 characters, and this has 25.'],
    ['a\nb', 'A name cannot hold line breaks or control characters.'],
    ['a\u202eb', 'A name cannot hold line breaks or control characters.'],
  ])('may not be %j', (name, error) => {
    expect(say(tidyName(name).error)).toBe(error);
  });

  it.each([
    ['Ada', 'aDA'],
    ['Zoë', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
    ['Ada', 'Ａｄａ'],
    ['Ada', 'A\u200bda'],
    ['Ada B', 'Ada\u00a0 B'],
  ])('%s is the same as %s', (one, other) => {
    expect(nameKey(one)).toBe(nameKey(other));
  });

  it.each([16, 10_000, 500_000])('may not be a letter under %i pairs of marks', (pairs) => {
    expect(say(tidyName(`A${'\u0301\u0316'.repeat(pairs)}`).error)).toBe('That name is far too long.');
  });

  it('differs by its accents', () => {
    expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
  });
});

it('sorts names as a reader would', () => {
  const sorted = ['ada', 'Bea', 'Émile', 'Player 2', 'Player 10', 'Zoe'];
  expect(sorted.toReversed().sort(compareNames)).toEqual(sorted);
});
