import Sqlite from 'better-sqlite3';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tablesOf } from '../../../src/main/data/schema.ts';
import { TABLES } from '../../../src/main/data/soundness/tables.ts';
import { say } from '../../words.ts';
import { computer, startMain, storeWin, temporaryFolder, user } from './harness.ts';

/** Main with Ada logged in, who has beaten Hard once. */
export async function startWithAda() {
  const main = startMain();
  const adaId = await main.signUp('Ada');
  storeWin(main.store, adaId, [user(adaId), computer('hard')]);
  return { ...main, adaId, file: join(main.folder, 'parlour.db') };
}

export const namesIn = (main) => main.store.users.list().map(({ name }) => name);

export const noticesOf = (main) => main.inbox.take().map(({ message }) => say(message));

/** Every row of every table that a restore replaces. */
export const dump = (database) =>
  Object.fromEntries(
    tablesOf(database)
      .filter((table) => !TABLES[table]?.isLocal)
      .map((table) => [table, database.prepare(`SELECT * FROM ${table}`).all()]),
  );

export function runSql(file, sql) {
  const database = new Sqlite(file);
  database.exec(sql);
  database.close();
}

/** Makes a call whose file dialog is answered with `file`. */
export function callWithFile(main, file, name, input?) {
  main.fileDialogs.chosen = file;
  return main.call(name, input);
}

export const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file)));

export const FIXTURES = join(import.meta.dirname, '..', '..', 'fixtures');

export function copyOfSample(format) {
  const folder = temporaryFolder();
  const file = join(folder, 'parlour.db');
  copyFileSync(join(FIXTURES, `format-${format}.db`), file);
  return { folder, file };
}

export async function exportFrom(main) {
  const file = join(temporaryFolder(), 'Our games.parlour');
  expect(await callWithFile(main, file, 'exportEverything')).toBe('Our games.parlour');
  return file;
}

export async function restore(main, file) {
  await callWithFile(main, file, 'previewRestore');
  await main.call('confirmRestore');
}
