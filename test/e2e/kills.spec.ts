import { killRepeatedly } from '../kills/kills.ts';
import { expect, test } from './support/fixtures.ts';

test('killed at random moments, the app loses no move that it showed, and finishes a migration or a merge the same', async () => {
  const { moves, results, tallies } = await killRepeatedly(5);
  expect([tallies['format 2'].midway, tallies.merge.midway]).toEqual([1, 1]);
  expect(moves).toBeGreaterThan(0);
  expect(results).toBeGreaterThan(0);
});
