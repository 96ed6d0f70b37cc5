import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDatabase } from '../../../../src/main/data/database.ts';
import { temporaryFolder } from '../harness.ts';

it('asks every system to put each commit on the disk itself', () => {
  const database = openDatabase(join(temporaryFolder(), 'parlour.db'));
  const settings = ['synchronous', 'fullfsync'].map((name) => database.pragma(name, { simple: true }));
  database.close();
  expect(settings).toEqual([2, 1]);
});
