import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { reading } from '../../../../src/main/data/copies.ts';
import { Facts } from '../../../../src/main/data/facts.ts';
import { formatVersionOf, MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { causeOf } from '../../../../src/main/faults/causes.ts';
import { damageTable } from '../../../damage.ts';
import { refusalOf } from '../../../words.ts';
import { dump, namesIn, noticesOf, rewrite, runSql, startWithAda } from '../family.ts';
import { computer, startMain, storeWin, temporaryFolder, user } from '../harness.ts';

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
  await first.data.close();
  const [backups, second] = [first.data.backups.list(), startMain({ folder: first.folder })];
  await second.data.close();
  expect(noticesOf(second)).toEqual([]);
  expect(second.data.backups.list()).toEqual(backups);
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
    (file) =>
      rewrite(file, (bytes) => bytes.fill('x', bytes.indexOf('head_checksum'), bytes.indexOf('head_checksum') + 1)),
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
    const before = main.data.backups.list()[0].serial;
    await main.signUp(name);
    await main.data.close();
    if (name === 'Cy')
      for (const each of main.data.backups.list().filter(({ serial }) => serial > before))
        damageTable(each.file, 'users');
  }
  writeFileSync(file, '');
  expect(namesIn(startMain({ folder }))).toEqual(['Ada', 'Bea']);
});

it('finds damage among the games with the next backup, makes no backup of it, and repairs it at the next start', async () => {
  const { folder, file, rows, data } = await closedWithBackup();
  const backups = data.backups.list();
  damageTable(file, 'games');
  const main = startMain({ folder });
  expect(noticesOf(main)).toEqual([]);
  await main.signUp('Bea');
  await main.data.close();
  expect(new Set(main.faults.map(causeOf))).toEqual(new Set(['damage']));
  expect(data.backups.list()).toEqual(backups);

  main.data.checkAtNextStart();
  const repaired = startMain({ folder });
  expect([dump(repaired.store).games, namesIn(repaired)]).toEqual([rows.games, ['Ada', 'Bea']]);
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
  const rowsIn = (each) => reading(each, (database) => dump({ facts: new Facts(database) }));
  onTestFinished(() => void MIGRATIONS.splice(released));

  MIGRATIONS.push(['DELETE FROM games'], ['DROP TABLE nothing_of_that_name']);
  expect(() => startMain({ folder })).toThrow('no such table');
  // The log goes only when the last connection closes.
  expect(existsSync(`${file}-wal`)).toBe(false);
  expect(rowsIn(file)).toEqual(rows);

  MIGRATIONS.pop();
  const main = startMain({ folder });
  const [backup] = main.data.backups.list();
  expect([backup.reason, rowsIn(backup.file)]).toEqual(['before-update', rows]);
  expect([reading(backup.file, formatVersionOf), formatVersionOf(main.database)]).toEqual([released, released + 1]);
});

it('has a finished game and a new password in the main file at once', async () => {
  const main = await startWithAda();
  await main.call('changePassword', { password: '', newPassword: 'secret' });
  const { folder, file } = crashedCopyOf(main);
  rmSync(`${file}-wal`);
  const { store } = startMain({ folder });
  expect([store.games.finished().length, store.users.named('Ada').hasPassword]).toEqual([1, true]);
});

it('catches up with a backup that is ahead, passwords and all, and says so once', async () => {
  const { folder, file, adaId } = await closedWithBackup();
  const stale = readFileSync(file);
  const later = startMain({ folder });
  storeWin(later.store, adaId, [user(adaId), computer('easy')]);
  await later.call('changePassword', { password: '', newPassword: 'secret' });
  const rows = dump(later.store);
  await later.data.close();
  writeFileSync(file, stale);

  const main = startMain({ folder });
  expect([dump(main.store), main.store.users.named('Ada').hasPassword]).toEqual([rows, true]);
  expect(noticesOf(main)).toEqual([expect.stringContaining('They have been brought back from the backup')]);
  main.quit();
  expect(noticesOf(startMain({ folder }))).toEqual([]);
});

it('keeps what can still be read of a damaged database, beyond its backup', async () => {
  const { folder, file, adaId } = await closedWithBackup();
  const later = startMain({ folder });
  later.store.atomically(() => storeWin(later.store, adaId, [user(adaId), computer('easy')]));
  const rows = dump(later.store);
  later.quit();
  damageTable(file, 'users');
  expect(dump(startMain({ folder }).store)).toEqual(rows);
});
