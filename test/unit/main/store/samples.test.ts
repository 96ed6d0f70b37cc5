import Sqlite from 'better-sqlite3';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SAMPLE_SECRETS } from '../../../../build/generators/sample/fill.ts';
import { readBack } from '../../../../build/generators/sample/read-back.ts';
import { reading } from '../../../../src/main/backups/copies.ts';
import { schemaOf } from '../../../../src/main/backups/restoring.ts';
import { migrate, MIGRATIONS } from '../../../../src/main/store/migrations.ts';
import { callWithFile, dump, noticesOf } from '../family.ts';
import { startMain, takeOverClocks, temporaryFolder } from '../harness.ts';

const FIXTURES = join(import.meta.dirname, '..', '..', '..', 'fixtures');
const REMEDY =
  'A released migration never changes. For one that is not, run: npm run script -- build/generators/sample-database.ts';

function copyOfSample(format) {
  const folder = temporaryFolder();
  const file = join(folder, 'parlour.db');
  copyFileSync(join(FIXTURES, `format-${format}.db`), file);
  return { folder, file };
}

/** On the day that the samples were made, so that their deleted user has not been purged. */
function startOnSample(format) {
  const clocks = takeOverClocks();
  return { ...startMain({ folder: copyOfSample(format).folder }), clocks };
}

describe.each(MIGRATIONS.map((_, index) => index + 1))('the sample of format %i', (format) => {
  const contents = () => JSON.parse(readFileSync(join(FIXTURES, `format-${format}.generated.json`), 'utf8'));

  it('is what the migrations up to it make, with a row in every table', () => {
    const fresh = new Sqlite(':memory:');
    migrate(fresh, MIGRATIONS.slice(0, format));
    const { file } = copyOfSample(format);
    expect(reading(file, schemaOf), REMEDY).toBe(schemaOf(fresh));
    const empty = Object.entries(reading(file, dump)).filter(([, rows]) => rows.length === 0);
    expect(empty, 'build/generators/sample/fill.ts should fill these').toEqual([]);
  });

  it('opens, reads back whole, and takes its password and recovery code', async () => {
    const main = startOnSample(format);
    expect(noticesOf(main)).toEqual([]);
    expect(readBack(main.store)).toMatchObject(contents());
    await main.call('logIn', { userId: 1, password: SAMPLE_SECRETS.password });
    await main.call('recover', { userId: 1, recoveryCode: SAMPLE_SECRETS.recoveryCode, newPassword: '' });
  });

  it('can be restored', async () => {
    takeOverClocks();
    const main = startMain();
    await callWithFile(main, copyOfSample(format).file, 'previewRestore');
    await main.call('confirmRestore');
    expect(readBack(main.store)).toMatchObject(contents());
  });
});

it('leaves no row in any table once every user has been purged', () => {
  const { store, database, clocks } = startOnSample(MIGRATIONS.length);
  for (const { id } of store.users.list()) store.deletedUsers.add(id);
  clocks.wall += 31 * 86_400_000;
  store.deletedUsers.purgeExpired();
  expect(Object.values(dump(database)).flat()).toEqual([]);
});
