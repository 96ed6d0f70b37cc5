import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { damageTable } from '../../../../damage.ts';
import { exporting } from '../../../../../src/main/data/backups/unfinished-exports.ts';
import { computer, startMain, storeWin, temporaryFolder, user } from '../../harness.ts';
import {
  callWithFile,
  dump,
  exportFrom,
  namesIn,
  noticesOf,
  restore,
  rewrite,
  runSql,
  startWithAda,
} from '../../family.ts';

it('carries everything to a new computer in one file, which it leaves as it was', async () => {
  const old = await startWithAda();
  const file = await exportFrom(old);
  const bytes = readFileSync(file);
  const fresh = startMain();
  await restore(fresh, file);
  expect(dump(fresh.database)).toEqual(dump(old.database));
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(join(file, '..'))).toEqual(['Our games.parlour']);
  expect(await fresh.signUp('Bea')).toBeGreaterThan(old.adaId);
});

it('counts the finished games that a restore takes away, one that the file has unfinished among them', async () => {
  const main = await startWithAda();
  const players = [user(main.adaId), computer('easy')];
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players });
  const file = await exportFrom(main);
  const lostWith = async (chosen) => (await callWithFile(main, chosen, 'previewRestore')).lostGames;
  expect(await lostWith(file)).toBe(0);
  main.playMoves('1212121');
  storeWin(main.store, main.adaId, players);
  expect([await lostWith(file), await lostWith(await exportFrom(await startWithAda()))]).toEqual([2, 3]);
});

it('previews a restore, logs everybody out, says who did it, and can undo it from the backup', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  const beaId = await main.signUp('Bea');
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(beaId), computer('easy')] });
  const before = dump(main.database);
  expect(await callWithFile(main, file, 'previewRestore')).toMatchObject({
    fileName: 'Our games.parlour',
    inFile: { names: ['Ada'], games: 1 },
    present: { names: ['Ada', 'Bea'], games: 2 },
  });
  expect(dump(main.database)).toEqual(before);

  await main.call('confirmRestore');
  expect(main.events.findLast(({ name }) => name === 'loginChanged').news).toMatchObject({
    me: null,
    users: [{ name: 'Ada' }],
  });
  expect(main.session.match).toBeNull();
  expect(noticesOf(main)).toEqual([expect.stringMatching(/^Bea restored “Our games.parlour”.*before-restore/)]);
  await expect(main.call('previewRestore')).rejects.toThrow('Log in first.');

  await main.call('logIn', { userId: main.adaId, password: '' });
  await expect(main.call('confirmRestore')).rejects.toThrow('Choose a file to restore first.');
  const [newest, replaced] = main.data.backups.list();
  expect([newest.reason, replaced.reason]).toEqual(['rolling', 'before-restore']);
  await restore(main, replaced.file);
  expect(namesIn(main)).toEqual(['Ada', 'Bea']);
  expect(main.store.games.waitingFor(beaId)).toHaveLength(1);
});

it('lets no old export take a password away', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  await main.call('changePassword', { password: '', newPassword: 'secret' });
  const hashes = main.store.credentials.hashesOf(main.adaId);
  await main.signUp('Eve');
  await restore(main, file);
  expect(main.store.credentials.hashesOf(main.adaId)).toEqual(hashes);
});

it.each([
  ['an empty file', 'not an export', (file) => writeFileSync(file, '')],
  ['a text', 'not an export', (file) => writeFileSync(file, 'Dear diary. '.repeat(99))],
  ['another program’s database', 'not an export', (file) => runSql(file, 'PRAGMA application_id = 7')],
  ['a newer release’s file', 'newer release', (file) => runSql(file, 'PRAGMA user_version = 999')],
  ['half a file', 'cut short', (file) => rewrite(file, (bytes) => bytes.subarray(0, bytes.length / 2))],
  ['a file that lacks its last byte', 'cut short', (file) => rewrite(file, (bytes) => bytes.subarray(0, -1))],
  ['little more than a header', 'cut short', (file) => truncateSync(file, 90)],
  ['a header that SQLite will only read', 'damaged', (file) => rewrite(file, (bytes) => bytes.fill(9, 18, 19))],
  ['a damaged table', 'damaged', (file) => damageTable(file, 'games')],
  ['a missing table', 'damaged', (file) => runSql(file, 'DROP TABLE earlier_records')],
  ['a file past the limit', 'the limit is 1024 MB', (file) => truncateSync(file, 2 ** 30 + 1)],
])('refuses %s, and changes nothing', async (_what, cause, spoil) => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  const before = dump(main.database);
  await callWithFile(main, file, 'previewRestore');
  spoil(file);
  await expect(main.call('previewRestore')).rejects.toThrow(cause);
  await expect(main.call('confirmRestore')).rejects.toThrow('Choose a file to restore first.');
  expect(dump(main.database)).toEqual(before);
  expect(main.faults).toEqual([]);
});

it.each([
  ['a lost user', 'PRAGMA foreign_keys = OFF; DELETE FROM users'],
  ['unreadable settings', `UPDATE users SET settings = '{"theme": 4}'`],
  ['unreadable moves', `UPDATE games SET moves = '[['`],
  ['a game that cannot be resumed', `UPDATE games SET ending = NULL, moves = '[["9", 0]]'`],
])('warns of %s, and changes nothing meanwhile', async (_what, sql) => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  runSql(file, sql);
  const [before, bytes] = [dump(main.database), readFileSync(file)];
  expect((await callWithFile(main, file, 'previewRestore')).damaged).not.toEqual([]);
  expect(dump(main.database)).toEqual(before);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(main.faults).toEqual([]);
});

it('replaces nothing if it cannot back up first', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  await main.signUp('Bea');
  writeFileSync(main.data.backups.folder, 'a file in the folder’s place');
  await expect(restore(main, file)).rejects.toThrow('Something went wrong inside Parlour.');
  expect(namesIn(main)).toEqual(['Ada', 'Bea']);
});

it('logs nobody out while another program holds the database, and restores once it lets go', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  const beaId = await main.signUp('Bea');
  const other = new Sqlite(main.file).exec('BEGIN IMMEDIATE');
  await expect(restore(main, file)).rejects.toThrow();
  expect([main.faults[0].code, main.accounts.userId, main.data.backups.list()]).toEqual(['SQLITE_BUSY', beaId, []]);
  other.close();
  await main.call('confirmRestore');
  expect(namesIn(main)).toEqual(['Ada']);
});

it('exports under the longest name that a file can have', async () => {
  const [main, documents, name] = [await startWithAda(), temporaryFolder(), 'a'.repeat(255)];
  await callWithFile(main, join(documents, name), 'exportEverything');
  await main.call('exportSpreadsheet', { sheet: 'games' });
  expect(readdirSync(documents)).toEqual([name]);
});

it('exports only for a user, and never over its own files', async () => {
  const main = await startWithAda();
  expect(await callWithFile(main, null, 'exportEverything')).toBeNull();
  await expect(callWithFile(main, main.file, 'exportEverything')).rejects.toThrow('own data folder');
  await expect(main.call('exportSpreadsheet', { sheet: 'games' })).rejects.toThrow('own data folder');
  await main.call('logOut');
  await expect(main.call('exportEverything')).rejects.toThrow('Log in first.');
});

it('names a folder that has gone before an export', async () => {
  const main = await startWithAda();
  const file = join(temporaryFolder(), 'stick', 'Our games.parlour');
  await expect(callWithFile(main, file, 'exportEverything')).rejects.toThrow('stick is no longer there');
  await expect(main.call('exportSpreadsheet', { sheet: 'games' })).rejects.toThrow('stick is no longer there');
  writeFileSync(dirname(file), 'a file in the folder’s place');
  await expect(main.call('exportEverything')).rejects.toThrow('stick is no longer there');
});

it('removes what a killed export left at the next start, and nothing of the user’s', async () => {
  const [main, documents] = [await startWithAda(), temporaryFolder()];
  const own = ['games.csv', 'games.csv.partial'];
  for (const name of own) writeFileSync(join(documents, name), 'Mine');
  void exporting(
    main.folder,
    join(documents, 'games.csv'),
    (partial) => new Promise(() => writeFileSync(partial, 'Ha')),
  );
  expect(readdirSync(documents)).toHaveLength(3);
  main.quit();
  startMain({ folder: main.folder });
  expect(readdirSync(documents).sort()).toEqual(own);
});
