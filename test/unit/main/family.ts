import Sqlite from 'better-sqlite3';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { SHARED_TABLES } from '../../../src/main/data/facts.ts';
import { factIn } from '../../../src/main/data/table.ts';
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

/** The facts that an export holds, by table and in order of id. */
export const dump = ({ facts }) =>
  Object.fromEntries(
    SHARED_TABLES.map((name) => [name, [...facts.rowsOf(name)].sort((a, b) => a.id - b.id).map(factIn)]),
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

/** Gives the preview. Every namesake is the same person, unless `samePeople` says otherwise. */
export async function importInto(main, file, samePeople?) {
  const preview = await callWithFile(main, file, 'previewImport');
  await main.call('confirmImport', {
    samePeople: samePeople ?? preview.namesakes.map(({ id }) => ({ userId: id, password: '' })),
  });
  return preview;
}
