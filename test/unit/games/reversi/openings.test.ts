import { expect, it } from 'vitest';
import { unwrap } from '../../../../src/base/result.ts';
import { replay } from '../../../../src/games/play.ts';
import { reversi } from '../../../../src/games/reversi/index.ts';
import { say } from '../../../words.ts';

it.each([
  ['f5 d6 c3 d3 c4', 'Tiger'],
  ['e6 f4 c3 c4 d3', 'Tiger'],
  ['d3 c3', 'Diagonal'],
  ['f5 d6 c3', null],
])('%s is the opening %s', (moves, name) => {
  const { state } = unwrap(replay(reversi, reversi.setupSchema.parse({ shape: 'square' }), moves.split(' ')));
  const opening = reversi.notation.openingOf(state);
  expect(opening && say(opening)).toBe(name);
});
