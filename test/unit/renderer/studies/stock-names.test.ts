import { expect, it } from 'vitest';
import { message } from '../../../../src/base/message.ts';
import { nameAsKept, nameFromKept } from '../../../../src/renderer/studies/stock-names.ts';

it('gives back as messages the names that Parlour gave, and as text those that people did', () => {
  const twin = message('numbered-player', { name: message('level-easy'), number: 2 });
  for (const name of [message('guest'), message('level-hard'), message('rung-name', { rung: 7 }), twin, 'Ada']) {
    expect(nameFromKept(nameAsKept(name), [])).toEqual(name);
  }
  expect(nameFromKept('Master', [{ name: 'Master' }])).toBe('Master');
});
