import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { reading } from '../../../../../src/main/data/backups/copies.ts';
import { openDatabase } from '../../../../../src/main/data/database.ts';
import { keyOf, tablesOf } from '../../../../../src/main/data/schema.ts';
import { findUnsound, mend } from '../../../../../src/main/data/soundness/mending.ts';
import { RowReader } from '../../../../../src/main/data/soundness/row-reader.ts';
import { TABLES } from '../../../../../src/main/data/soundness/tables.ts';
import { say } from '../../../../words.ts';
import { callWithFile, copyOfSample, dump, noticesOf, runSql, startWithAda } from '../../family.ts';
import { GUEST, startMain, takeOverClocks, user } from '../../harness.ts';

const unsoundIn = (database) => findUnsound(database, 'all');
const startConnect4 = (main, userId) =>
  main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(userId), GUEST] });

it('has a declaration and a primary key for every table, and finds the samples sound', () => {
  for (const format of [1, 2]) {
    const database = openDatabase(copyOfSample(format).file);
    expect(Object.keys(TABLES).sort(), 'Declare it in src/main/store/soundness/tables.ts').toEqual(tablesOf(database));
    expect(tablesOf(database).filter((table) => keyOf(database, table).length === 0)).toEqual([]);
    expect(unsoundIn(database)).toEqual([]);
    database.close();
  }
});

async function closedInMidGame() {
  const main = await startWithAda();
  await startConnect4(main, main.adaId);
  main.playMoves(['4', '3', '4']);
  main.session.clear();
  const rows = dump(main.database);
  await main.data.close();
  return { ...main, rows };
}

const SPOIL_UNFINISHED = `UPDATE games SET moves = replace(moves, '"3",', '"3"-') WHERE ending IS NULL`;

it('mends an unfinished game from a backup at start-up, and says so', async () => {
  const { folder, file, rows } = await closedInMidGame();
  runSql(file, SPOIL_UNFINISHED);
  const main = startMain({ folder });
  expect(dump(main.database)).toEqual(rows);
  expect(noticesOf(main)).toEqual([expect.stringMatching(/Ada’s unfinished game of Connect 4.*from the backup of/)]);
});

it('sets a game aside that no backup has, keeps it as it was found, and lets its player start another', async () => {
  const first = await startWithAda();
  await startConnect4(first, first.adaId);
  first.playMoves(['4', '3']);
  first.quit();
  runSql(first.file, SPOIL_UNFINISHED);
  const main = startMain({ folder: first.folder });
  expect(noticesOf(main)).toEqual([expect.stringMatching(/Ada’s unfinished game of Connect 4.*set aside/)]);
  const [aside] = readdirSync(join(main.folder, 'damaged'));
  const kept = JSON.parse(readFileSync(join(main.folder, 'damaged', aside, 'rows.json'), 'utf8'));
  expect(kept).toMatchObject([{ table: 'games', row: { moves: '[["4",0],["3"-0]]' } }]);
  await startConnect4(main, first.adaId);
  expect((await main.call('listGames', { filter: {}, page: 0 })).total).toBe(1);
});

it('answers each call that stumbles over a finished game, once that has been mended', async () => {
  const { folder, file } = await closedInMidGame();
  const main = startMain({ folder });
  const listGames = () => main.data.despiteDamage(() => main.dispatch('listGames', { filter: {}, page: 0 }));
  const sound = await listGames();
  expect(sound.value.games).toMatchObject([{ moveCount: 7 }]);
  for (const damage of [`moves = '{}'`, 'updated_at = 9e15', `level_1 = 'wizard'`]) {
    runSql(file, `UPDATE games SET ${damage} WHERE ending IS NOT NULL`);
    expect(await listGames()).toEqual(sound);
    expect(noticesOf(main)).toEqual([expect.stringContaining('Ada’s finished game of Connect 4')]);
  }
});

it('says so when a repair leaves a user without a password', async () => {
  const { folder, file } = await closedInMidGame();
  const second = startMain({ folder });
  await second.call('changePassword', { password: '', newPassword: 'secret' });
  second.quit();
  runSql(file, `UPDATE users SET password_hash = replace(password_hash, 'scrypt', 'scrypu')`);
  expect(noticesOf(startMain({ folder }))).toEqual([
    expect.stringContaining('damage in Ada’s password'),
    expect.stringContaining('Ada has no password now'),
  ]);
});

it('opens a database with a damaged evening, and sets only the evening aside', () => {
  const { file } = copyOfSample(2);
  runSql(file, `UPDATE evenings SET game_ids = '["fil'`);
  const database = openDatabase(file);
  const before = dump(database);
  expect(mend(database, unsoundIn(database))).toHaveLength(1);
  expect(dump(database)).toEqual({ ...before, evenings: [] });
  database.close();
});

it('never lets a backup of unsound rows push out a sound one, however often it starts', async () => {
  const { folder, file, rows } = await closedInMidGame();
  runSql(file, `UPDATE games SET setup = 'null' WHERE ending IS NOT NULL`);
  const notices = [];
  for (const volume of [0.1, 0.2, 0.3, 0.4, 0.5]) {
    const main = startMain({ folder });
    await main.call('changeSettings', { volume });
    await main.data.close();
    notices.push(...noticesOf(main));
    expect(main.data.backups.list().flatMap((backup) => reading(backup.file, unsoundIn))).toEqual([]);
  }
  expect(notices).toHaveLength(1);
  expect(reading(file, dump).games).toEqual(rows.games);
});

it('reads only the rows that have changed since the last backup', async () => {
  takeOverClocks();
  const { folder } = copyOfSample(2);
  const reads = vi.spyOn(RowReader.prototype, 'faultsIn');
  async function readsToBackUp(name) {
    const main = startMain({ folder });
    await main.signUp(name);
    reads.mockClear();
    await main.data.close();
    return reads.mock.calls.length;
  }
  expect(await readsToBackUp('Bea')).toBeGreaterThan(50);
  // The new user, and the count of changes.
  expect(await readsToBackUp('Cy')).toBe(2);
});

it('mends only the damaged part of a user, so that an old backup brings back no old password', async () => {
  const { folder, file, adaId } = await closedInMidGame();
  const second = startMain({ folder });
  await second.call('changePassword', { password: '', newPassword: 'secret' });
  second.quit();
  runSql(file, `UPDATE users SET settings = '{', avatar = 'cst'`);
  expect(startMain({ folder }).store.users.find(adaId)).toMatchObject({ avatar: 'cat', hasPassword: true });
});

it('takes no spare from before a restore, where the same number may be another game', async () => {
  const [main, other] = [await startWithAda(), await startWithAda()];
  const exported = join(copyOfSample(2).folder, 'other.parlour');
  await callWithFile(other, exported, 'exportEverything');
  await callWithFile(main, exported, 'previewRestore');
  await main.call('confirmRestore');
  await main.data.close();
  const [after, before] = main.data.backups.list();
  copyFileSync(before.file, after.file);
  runSql(main.file, `UPDATE games SET moves = '{}'`);
  const again = startMain({ folder: main.folder });
  await again.data.checkRows();
  expect(noticesOf(again)).toEqual([expect.stringContaining('set aside')]);
  expect(unsoundIn(again.database)).toEqual([]);
});

it.each([
  [{ code: 'at-move', params: { number: 1, problem: { code: 'reason-makes-four' } } }, 0],
  [{ code: 'reason-passez' }, 1],
  [{ code: 'at-move', params: { numbar: 1, problem: 'text' } }, 1],
  [{ code: 'at-move', params: { number: 1, problem: { code: 'reason-passez' } } }, 1],
])('finds in a review whose reason is %j so many unsound rows: %i', (reason, count) => {
  const database = openDatabase(copyOfSample(2).file);
  const change = `UPDATE reviews SET moves = json_set(moves, '$[0].reason', json(?))`;
  database.prepare(`${change} WHERE saved_id = (SELECT min(saved_id) FROM reviews)`).run(JSON.stringify(reason));
  expect(unsoundIn(database)).toHaveLength(count);
  database.close();
});

describe.each([1, 2])('a file of format %i', (format) => {
  const DAMAGE = [
    [`UPDATE games SET moves = '{}' WHERE id = 1`, 'Ada’s finished game of Filler'],
    [`UPDATE games SET moves = '[["9",0]]' WHERE id = 2`, 'finished game of Filler'],
    [`UPDATE games SET setup = 'null' WHERE id = 3`, 'Ada’s finished game of Filler'],
    [`UPDATE games SET updated_at = 9e15 WHERE id = 4`, 'Ada’s finished game of Filler'],
    [`UPDATE games SET level_1 = 'wizard' WHERE id = 5`, 'game of Filler'],
    [`UPDATE games SET day = 'x' WHERE day IS NOT NULL`, 'finished game of'],
    [`PRAGMA ignore_check_constraints = ON; UPDATE games SET ending = 'resignXd' WHERE id = 7`, 'game of Filler'],
    [`PRAGMA ignore_check_constraints = ON; UPDATE results SET outcome = 'wXns' WHERE saved_id = 9`, '’s results'],
    [`UPDATE daily_tries SET day = 'x'`, '’s tries at a daily board'],
    [`UPDATE reviews SET moves = '[{'`, 'the review of Ada’s finished game'],
    [`UPDATE users SET settings = '{"theme": 4}' WHERE id = 1`, 'Ada’s settings'],
    [`UPDATE users SET name = printf('%.20000c', 'A') WHERE id = 2`, 'AAAAAAAAAAAA’s account'],
    [
      `PRAGMA foreign_keys = OFF; UPDATE leaderboard_rows SET saved_id = 999 WHERE user_id = 1`,
      'one of Ada’s places on a leaderboard',
    ],
    [`UPDATE users SET settings = json_object('x', printf('%.1000000c', 'A')) WHERE id = 1`, 'Ada’s settings'],
    [`UPDATE users SET name_key = printf('%.20000c', 'a') WHERE id = 1`, 'Ada’s account'],
  ];

  it.each(format === 2 ? DAMAGE : [[DAMAGE.map(([sql]) => sql).join(';'), 'Ada’s settings']])(
    'is restored without damage %#, which the preview names',
    async (sql, named) => {
      const { file } = copyOfSample(format);
      runSql(file, sql);
      const main = startMain();
      const { damaged } = await callWithFile(main, file, 'previewRestore');
      expect(damaged.map(say).join()).toContain(named);
      await main.call('confirmRestore');
      expect(unsoundIn(main.database)).toEqual([]);
      expect(main.store.users.list()).toHaveLength(2);
      expect(dump(main.database).games.length).toBeGreaterThanOrEqual(format === 1 ? 14 : 19);
    },
  );
});
