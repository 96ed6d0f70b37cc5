import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tablesOf } from '../../../src/main/backups/restoring.ts';
import { say } from '../../words.ts';
import { computer, startMain, storeWin, user } from './harness.ts';

/** Main with Ada logged in, who has beaten Hard once. */
export async function startWithAda() {
  const main = startMain();
  const adaId = await main.signUp('Ada');
  storeWin(main.store, adaId, [user(adaId), computer('hard')]);
  return { ...main, adaId, file: join(main.folder, 'parlour.db') };
}

export const namesIn = (main) => main.store.users.list().map(({ name }) => name);

export const noticesOf = (main) => main.inbox.take().map(({ message }) => say(message));

/** Every row of every table. */
export const dump = (database) =>
  Object.fromEntries(tablesOf(database).map((table) => [table, database.prepare(`SELECT * FROM ${table}`).all()]));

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
