import { expect, test } from 'vitest';
import { shortcutKey } from '../../../../src/renderer/ui/key-names.ts';

test.each([
  ['US', 'p', 'KeyP', false, 'p'],
  ['US', '?', 'Slash', true, '?'],
  ['US', 'Enter', 'Enter', false, 'Enter'],
  ['US', '4', 'Numpad4', false, '4'],
  ['Dvorak', 'p', 'KeyR', false, 'p'],
  ['Russian', 'з', 'KeyP', false, 'p'],
  ['Russian', 'Я', 'KeyZ', true, 'z'],
  ['Russian', 'б', 'Comma', false, ','],
  ['Russian', '?', 'Digit7', true, '?'],
  ['Greek', 'σ', 'KeyS', false, 's'],
  ['Hindi', 'े', 'KeyS', false, 's'],
  ['AZERTY', 'é', 'Digit2', false, '2'],
  ['AZERTY', '2', 'Digit2', true, '2'],
  ['AZERTY', 'z', 'KeyW', false, 'z'],
  ['AZERTY', ',', 'KeyM', false, ','],
])('on a %s keyboard, %s (%s)', (_layout, key, code, shiftKey, expected) => {
  expect(shortcutKey({ key, code, shiftKey })).toBe(expected);
});
