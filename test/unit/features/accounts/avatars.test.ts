import { expect, test } from 'vitest';
import {
  avatarOf,
  avatarOfGuest,
  AVATARS,
  partsOf,
  PICTURES,
  TINTS,
} from '../../../../src/features/accounts/avatars.ts';

test('the first dozen avatars differ in both picture and colour', () => {
  const parts = AVATARS.slice(0, 12).map(partsOf);
  expect(new Set(parts.map(({ picture }) => picture)).size).toBe(12);
  expect(new Set(parts.map(({ tint }) => tint)).size).toBe(12);
});

test('every picture on every colour is an avatar, and reads back', () => {
  for (const picture of PICTURES) {
    for (const tint of TINTS) {
      expect(AVATARS).toContain(avatarOf(picture, tint));
      expect(partsOf(avatarOf(picture, tint))).toEqual({ picture, tint });
    }
  }
});

test('gives the usual guests of a family different pictures', () => {
  const names = ['Mum', 'Mom', 'Dad', 'Gran', 'Granny', 'Grandma', 'Nana', 'Grandpa', 'Grandad'];
  expect(new Set(names.map((name) => partsOf(avatarOfGuest(name)).picture)).size).toBe(names.length);
});
