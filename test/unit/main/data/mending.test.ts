import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readCopy } from '../../../../src/main/data/copies.ts';
import { dump, noticesOf, runSql, startWithAda } from '../family.ts';
import { startMain } from '../harness.ts';

const BOARD = { gameId: 'connect4', variant: 'standard', opponent: 'hard' };

async function spoilt(sql, hasBackup = true) {
  const first = await startWithAda();
  await first.call('changePassword', { password: '', newPassword: 'secret' });
  const facts = dump(first.store);
  await first.data.close();
  if (!hasBackup) rmSync(first.data.backups.folder, { recursive: true });
  runSql(first.file, sql);
  return { ...startMain({ folder: first.folder }), facts, adaId: first.adaId };
}

const CHANGED_TIME = `UPDATE games SET head = replace(head, '[9000,', '[1000,')`;

it('catches a changed digit, mends it from a backup, and says so', async () => {
  const main = await spoilt(CHANGED_TIME);
  expect(main.store.leaderboards.rowsOf(BOARD)).toMatchObject([{ ms: 9000 }]);
  expect(noticesOf(main)).toEqual([expect.stringMatching(/one of Ada’s games, and has mended it from the backup/)]);
  expect(dump(main.store)).toEqual(main.facts);
});

it('finds a changed move when the game is read, or else at the next backup', async () => {
  const sql = `UPDATE games SET body = replace(body, '"2"', '"3"')`;
  const read = await spoilt(sql);
  expect(read.store.games.find(read.facts.games[0].id).moves).toEqual(read.facts.games[0].moves);

  const unread = await spoilt(sql);
  await unread.signUp('Bea');
  await unread.data.close();
  expect([noticesOf(unread).length, unread.faults]).toEqual([1, []]);
  expect(readCopy(unread.data.backups.list()[0].file, (facts) => dump({ facts })).games).toEqual(unread.facts.games);
});

it('sets aside a row that no backup has, and keeps it as it was found', async () => {
  const main = await spoilt(CHANGED_TIME, false);
  expect(main.store.leaderboards.rowsOf(BOARD)).toEqual([]);
  expect(noticesOf(main)).toEqual([expect.stringMatching(/one of Ada’s games. No backup could mend it/)]);
  const [aside] = readdirSync(join(main.folder, 'damaged'));
  expect(readFileSync(join(main.folder, 'damaged', aside, 'rows.json'), 'utf8')).toContain('[1000,');
});

it('leaves a damaged user their games and their password', async () => {
  const main = await spoilt(`UPDATE users SET head = replace(head, 'cat', 'cot')`, false);
  expect(main.store.leaderboards.rowsOf(BOARD)).toMatchObject([{ name: 'Ada' }]);
  await expect(main.call('logIn', { userId: main.adaId, password: '' })).rejects.toThrow('That password is wrong.');
});

it('takes no fault of its own for damage', async () => {
  const main = await startWithAda();
  const before = dump(main.store);
  expect(() => main.store.facts.games.put({ ...before.games[0], gameId: 'chess' })).toThrow('gameId');
  expect([dump(main.store), noticesOf(main)]).toEqual([before, []]);
});

it('works on whatever becomes of the cache', async () => {
  const { data, folder } = await startWithAda();
  const file = join(folder, 'cache.db');
  for (const spoil of [
    () => rmSync(file),
    () => writeFileSync(file, 'junk'.repeat(999)),
    () => runSql(file, `UPDATE cache SET value = '8'`),
  ]) {
    data.cache.put(['par'], 7);
    expect(data.cache.get(['par'])).toBe(7);
    data.cache.close();
    spoil();
    expect(data.cache.get(['par'])).toBeNull();
  }
});
