import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { reading } from '../../../../src/main/data/copies.ts';
import { formatVersionOf, MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { causeOf } from '../../../../src/main/faults/causes.ts';
import { damageTable } from '../../../damage.ts';
import { refusalOf } from '../../../words.ts';
import { dump, namesIn, noticesOf, rewrite, runSql, startWithAda } from '../family.ts';
import { startMain, temporaryFolder } from '../harness.ts';

async function closedWithBackup() {
  const main = await startWithAda();
  const rows = dump(main.store);
  await main.data.close();
  return { ...main, rows };
}

function setAsideIn(folder, name) {
  const [only, ...others] = readdirSync(join(folder, 'damaged'));
  expect(others).toEqual([]);
  return readFileSync(join(folder, 'damaged', only, name));
}

it('says nothing and copies nothing at an ordinary start', async () => {
  const first = await startWithAda();
  expect(noticesOf(first)).toEqual([]);
  first.quit();
  const second = startMain({ folder: first.folder });
  await second.data.close();
  expect(noticesOf(second)).toEqual([]);
  expect(second.data.backups.list()).toEqual([]);
});

it.each([
  ['emptied', 'empty', (file) => writeFileSync(file, '')],
  ['overwritten with junk', 'damaged', (file) => writeFileSync(file, 'junk'.repeat(999))],
  ['filled with zeros', 'damaged', (file) => rewrite(file, (bytes) => bytes.fill(0))],
  ['cut short', 'damaged', (file) => rewrite(file, (bytes) => bytes.subarray(0, bytes.length / 2))],
  ['damaged among its users', 'damaged', (file) => damageTable(file, 'users')],
  ['stripped of its users', 'damaged', (file) => runSql(file, 'PRAGMA foreign_keys = OFF; DROP TABLE users')],
  [
    'changed in one letter of its schema',
    'damaged',
    (file) => rewrite(file, (bytes) => bytes.fill('x', bytes.indexOf('due_at'), bytes.indexOf('due_at') + 1)),
  ],
  ['marked as one that SQLite may only read', 'damaged', (file) => rewrite(file, (bytes) => bytes.fill(9, 18, 19))],
  ['taken over by another program', 'damaged', (file) => runSql(file, 'PRAGMA application_id = 7')],
])('sets aside a database that was %s, and brings the backup back', async (_what, word, spoil) => {
  const { folder, file, rows } = await closedWithBackup();
  spoil(file);
  const spoilt = readFileSync(file);
  const main = startMain({ folder });
  expect(dump(main.store)).toEqual(rows);
  expect(setAsideIn(folder, 'parlour.db').equals(spoilt)).toBe(true);
  expect(noticesOf(main)).toEqual([
    expect.stringMatching(`database was ${word}. The backup of \\w+ \\d+, \\d{4}, \\d+:\\d\\d.* are kept in`),
  ]);
});

it('brings the backup back for a database that has gone', async () => {
  const { folder, file, rows } = await closedWithBackup();
  rmSync(file);
  const main = startMain({ folder });
  expect(dump(main.store)).toEqual(rows);
  expect(noticesOf(main)).toEqual([expect.stringContaining('database was missing. The backup of')]);
});

/** A folder as a crash would leave it, with the latest changes still in the write-ahead log. */
function crashedCopyOf({ file }) {
  const folder = temporaryFolder();
  for (const suffix of ['', '-wal']) copyFileSync(file + suffix, join(folder, `parlour.db${suffix}`));
  return { folder, file: join(folder, 'parlour.db'), log: readFileSync(`${file}-wal`) };
}

it('keeps the write-ahead log of an emptied database, and says so when there is no backup', async () => {
  const { folder, file, log } = crashedCopyOf(await startWithAda());
  writeFileSync(file, '');
  const main = startMain({ folder });
  expect(log.length).toBeGreaterThan(0);
  expect(setAsideIn(folder, 'parlour.db-wal').equals(log)).toBe(true);
  expect(namesIn(main)).toEqual([]);
  expect(noticesOf(main)).toEqual([expect.stringContaining('There was no good backup')]);
});

it('passes over a damaged backup for the one before it', async () => {
  const { folder, file } = await closedWithBackup();
  for (const name of ['Bea', 'Cy']) {
    const main = startMain({ folder });
    await main.signUp(name);
    await main.data.close();
    if (name === 'Cy') damageTable(main.data.backups.list()[0].file, 'games');
  }
  writeFileSync(file, '');
  expect(namesIn(startMain({ folder }))).toEqual(['Ada', 'Bea']);
});

it('finds damage among the games with the next backup, makes no backup of it, and repairs it at the next start', async () => {
  const { folder, file, rows } = await closedWithBackup();
  damageTable(file, 'games');
  const main = startMain({ folder });
  expect(noticesOf(main)).toEqual([]);
  await main.signUp('Bea');
  await main.data.close();
  expect(main.faults.map(causeOf)).toEqual(['damage']);
  expect(readdirSync(main.data.backups.folder)).toHaveLength(1);

  main.data.checkAtNextStart();
  expect(dump(startMain({ folder }).database)).toEqual(rows);
  expect(existsSync(`${file}.check`)).toBe(false);
});

it('leaves a database from a newer release byte for byte as it is, with its write-ahead log', async () => {
  const newer = await startWithAda();
  newer.database.pragma(`user_version = ${MIGRATIONS.length + 1}`);
  const crashed = crashedCopyOf(newer);
  newer.quit();
  for (const { folder, file } of [newer, crashed]) {
    const before = readFileSync(file);
    expect(refusalOf(() => startMain({ folder }))).toContain('saved by a newer release of Parlour');
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(existsSync(join(folder, 'damaged'))).toBe(false);
  }
  expect(readFileSync(`${crashed.file}-wal`).equals(crashed.log)).toBe(true);
});

it('backs up before a migration, and applies all of it or none', async () => {
  const { folder, file, rows } = await closedWithBackup();
  const released = MIGRATIONS.length;
  onTestFinished(() => void MIGRATIONS.splice(released));

  MIGRATIONS.push('DELETE FROM leaderboard_rows', 'DROP TABLE nothing_of_that_name');
  expect(() => startMain({ folder })).toThrow('no such table');
  // The log goes only when the last connection closes.
  expect(existsSync(`${file}-wal`)).toBe(false);
  expect(reading(file, dump)).toEqual(rows);

  MIGRATIONS.pop();
  const main = startMain({ folder });
  const [backup] = main.data.backups.list();
  expect(backup.reason).toBe('before-update');
  expect(reading(backup.file, dump)).toEqual(rows);
  expect([reading(backup.file, formatVersionOf), formatVersionOf(main.database)]).toEqual([released, released + 1]);
});
