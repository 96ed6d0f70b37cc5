import { expect, test } from 'vitest';
import { filler } from '../../../../../src/games/filler/index.ts';
import { colourName, POWER_UPS, powerUpName } from '../../../../../src/games/filler/pieces.ts';
import { removedColours } from '../../../../../src/games/filler/state.ts';
import { fillerGuide } from '../../../../../src/renderer/boards/filler/guide.ts';
import { say } from '../../../../words.ts';
import { readerOf } from '../guide-helpers.ts';

const { exercise, shown, marked, solved, options } = readerOf(filler, fillerGuide);
const [GREEN, PLUM] = [3, 6];

test.each(POWER_UPS)('the lesson has the learner fire %s, and its hint names the colour', (kind) => {
  const heading = `Fire the ${say(powerUpName(kind))}`;
  const { move, effects } = solved(heading);
  expect(effects.fired.map((fired) => fired.kind)).toEqual([kind]);
  expect(say(exercise(heading).hint)).toContain(`on a ${say(colourName(Number(move), {})).toLowerCase()} cell`);
});

test('the figures in the lesson are true', () => {
  const haul = (heading) => [solved(heading).effects.captured.length, solved(heading).effects.points];
  expect(solved('Choose a colour').move).toBe('2');
  expect(haul('Choose a colour')).toEqual([1, 1]);
  expect(haul('Fire the +1')).toEqual([2, 3]);
  expect(haul('Fire the ×2')).toEqual([4, 8]);
  expect(solved('Fire the Skip').state.turn).toBe(0);
  expect(removedColours(solved('Fire the Remove').state, 1)).toHaveLength(2);
  expect(solved('Fire the Bomb').effects.bombed).toHaveLength(5);
  expect(solved('Fire the Shuffle').before.powerUps.filter(Boolean)).toEqual(['shuffle']);
});

test('only one colour captures most', () => {
  const { before, move } = solved('Capture more');
  const best = options(before).filter(({ effects }) => effects.points >= 2);
  expect(best.map((step) => [step.move, step.effects.points])).toEqual([[move, 2]]);
});

test('the last move walls in five cells and wins 14 to 10', () => {
  for (const { effects, state } of [solved('Close the board'), marked('The end')]) {
    expect([effects.captured.length, effects.swept[0].length]).toEqual([3, 5]);
    expect(state).toMatchObject({ winner: 0, scores: [14, 10] });
  }
});

test('the rules give the power-ups in the order in which they fire', () => {
  expect(fillerGuide.rules.slice(-6).map(({ heading }) => say(heading))).toEqual(POWER_UPS.map(powerUpName).map(say));
});

test('the pictures of the rules do what their words say', () => {
  expect(marked('Grow your blob').effects.points).toBe(2);
  expect(shown('Power-ups').powerUps.filter(Boolean).toSorted()).toEqual(POWER_UPS.toSorted());
  expect(marked('+1').effects.points).toBe(3);
  expect(marked('×2').effects.points).toBe(4);
  expect(marked('Bomb').effects.bombed).toHaveLength(5);
  expect(marked('Shuffle').effects.fired).toMatchObject([{ kind: 'shuffle' }]);
  expect(removedColours(shown('Remove'), 1)).toEqual([GREEN, PLUM]);
  expect(marked('Skip')).toMatchObject({ seat: 0, effects: { points: 1 } });
});
