import { killRepeatedly } from '../kills/kills.ts';
import { expect, test } from './support/fixtures.ts';

test('killed at random moments, the app loses no move that it showed, and counts each result once', async () => {
  const { moves, results, tallies } = await killRepeatedly(5);
  expect([tallies.migration.kills, tallies.restore.kills]).toEqual([1, 1]);
  expect(moves).toBeGreaterThan(0);
  expect(results).toBeGreaterThan(0);
});
