import { expect, test } from 'vitest';
import { avatarOf, AVATARS, partsOf, PICTURES, TINTS } from '../../../../src/features/accounts/avatars.ts';

test('a stored name with no colour is still its picture, on a colour of its own', () => {
  const stored = 'cat dog rabbit bird fish turtle squirrel snail rocket crown flower ghost'.split(' ');
  expect(AVATARS.slice(0, 12)).toEqual(stored);
  expect(stored.map((name) => partsOf(name).picture)).toEqual(stored);
  expect(new Set(stored.map((name) => partsOf(name).tint)).size).toBe(12);
});

test('every picture on every colour is an avatar, and reads back', () => {
  for (const picture of PICTURES) {
    for (const tint of TINTS) {
      expect(AVATARS).toContain(avatarOf(picture, tint));
      expect(partsOf(avatarOf(picture, tint))).toEqual({ picture, tint });
    }
  }
});
