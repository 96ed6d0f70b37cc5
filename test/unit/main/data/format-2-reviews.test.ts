import Database from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { isExact, provenOutcome, UNPROVEN } from '../../../../src/games/move-value.ts';
import { OCCASIONS } from '../../../../src/main/data/migrations/format-2/occasions.ts';
import { migrateReviews } from '../../../../src/main/data/migrations/format-2/reviews.ts';

const reviewsIn = (database) =>
  database
    .prepare('SELECT moves FROM reviews ORDER BY saved_id')
    .pluck()
    .all()
    .map((text) => JSON.parse(text));

it('keeps every verdict and proof of the sample of format 1', () => {
  const sample = readFileSync(new URL('../../../fixtures/format-1.db', import.meta.url));
  // These two bytes ask for a write-ahead log, which a database in memory cannot have.
  const database = new Database(sample.fill(1, 18, 20));
  const before = reviewsIn(database).flat();
  database.exec(OCCASIONS);
  migrateReviews(database);
  const after = reviewsIn(database).flat();
  const proofOf = (value) => (isExact(value) ? 'score' : provenOutcome(value) && 'outcome');
  expect(before.length).toBeGreaterThan(0);
  expect(after.filter(({ verdict }) => verdict === 'blunder').every(({ cost }) => cost >= 0.15)).toBe(true);
  expect(after.map(({ verdict, values }) => [verdict, values.map(proofOf)])).toEqual(
    before.map(({ verdict, values }) => [verdict, values.map(({ proof }) => proof)]),
  );
});

it('converts each kind of value, in more reviews than one batch holds, and leaves no sentence', () => {
  const database = new Database(':memory:');
  database.exec(`
    CREATE TABLE reviews (saved_id INTEGER PRIMARY KEY, moves TEXT);
    CREATE TABLE games AS SELECT 1 AS id, 2 AS start_ply;
    CREATE TABLE puzzle_cards AS SELECT 1 AS saved_id, value AS ply FROM json_each('[1, 2]');
  `);
  const kinds = [
    [
      { score: 4, proof: 'score' },
      { lower: 4, upper: 4 },
    ],
    [
      { score: 2.5, proof: 'outcome' },
      { ...UNPROVEN, lower: 1 },
    ],
    [
      { score: 0, proof: 'score' },
      { lower: 0, upper: 0 },
    ],
    [{ score: -0.5, proof: null }, UNPROVEN],
    [
      { score: -3, proof: 'outcome' },
      { ...UNPROVEN, upper: -1 },
    ],
  ];
  const judged = { seat: 0, move: '1', verdict: 'best' };
  const kept = { move: '1', chances: 0.5, line: ['1', '2'] };
  const old = {
    ...judged,
    reason: 'Wins by 4',
    values: kinds.map(([value]) => ({ ...kept, ...value, summary: 'Wins' })),
  };
  const insert = database.prepare('INSERT INTO reviews VALUES (?, ?)');
  for (const index of range(250)) insert.run(1 + 3 * index, JSON.stringify([old]));
  migrateReviews(database);
  const values = kinds.map(([{ score }, bounds]) => ({ ...kept, ...bounds, estimate: score }));
  expect(reviewsIn(database)).toEqual(range(250).map(() => [{ ...judged, cost: 0, values }]));
  expect(database.prepare('SELECT ply FROM puzzle_cards').pluck().all()).toEqual([2]);
});
