import { expect, it } from 'vitest';
import { choicesOf } from '../../../../src/games/reversi/draft.ts';
import { rules } from '../../../../src/games/reversi/rules.ts';
import { setupSchema } from '../../../../src/games/reversi/setup.ts';

it.each([
  { size: 8 },
  { radius: 3, passing: 'forced' },
  { size: 6, headStart: { seat: 1, amount: 2 } },
  { radius: 5, headStart: { seat: 0, amount: 3 } },
])('starts from the very position that was entered on %j', (choices) => {
  const setup = setupSchema.parse(choices);
  const start = rules.start(setup);
  const entered = setupSchema.parse(choicesOf({ cells: start.cells, turn: 1 }, setup));
  expect(rules.start(entered)).toEqual({ ...start, turn: 1 });
});
