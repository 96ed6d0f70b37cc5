import { afterEach, expect, it } from 'vitest';
import { columnOf, setRegion, shortDateOf } from '../../../../src/renderer/ui/format.ts';

afterEach(() => setRegion(''));

it.each([
  ['NL', '5-4-2026', 6],
  ['US', '4/5/2026', 0],
  ['TH', '5/4/2026', 0],
  ['', '4/5/2026', 0],
])('in the region "%s", Sunday 5 April is %s, in column %i of a calendar', (region, written, column) => {
  setRegion(region);
  expect([shortDateOf(new Date(2026, 3, 5).getTime()), columnOf('2026-04-05')]).toEqual([written, column]);
});
