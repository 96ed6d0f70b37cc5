import Sqlite from 'better-sqlite3';
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SAMPLE_SECRETS } from '../../../../build/generators/sample/fill.ts';
import { readBack } from '../../../../build/generators/sample/read-back.ts';
import { reading } from '../../../../src/main/data/copies.ts';
import { formatVersionOf, migrate, MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { callWithFile, copyOfSample, dump, FIXTURES, noticesOf, runSql } from '../family.ts';
import { clocks, computer, startMain } from '../harness.ts';

const REMEDY =
  'A released migration never changes. For one that is not, run: npm run script -- build/generators/sample-database.ts';

/** On the day that the samples were made, so that their deleted user has not been purged. */
function startOnSample(format) {
  return { ...startMain({ folder: copyOfSample(format).folder }), clocks };
}

/** Puts what format 1's release read back in today's terms, in which nothing stored is a sentence. */
function fromFormat1(key, value) {
  if (value?.kind === 'computer') return { kind: 'computer', strength: { level: value.level } };
  if (key === 'reason') return undefined;
  if (value?.summary === undefined) return value;
  const { move, score, chances, proof, line } = value;
  return { move, chances, line, ...(proof === 'score' ? { lower: score, upper: score } : { estimate: score }) };
}

/** Format 2's release had another name for studies, and stored a review in each. */
function fromFormat2(key, value) {
  if (!value?.keptGames) return value;
  const { keptGames, ...user } = value;
  return { ...user, studies: keptGames.map(({ game }) => game) };
}

function contentsOf(format) {
  const text = readFileSync(join(FIXTURES, `format-${format}.generated.json`), 'utf8');
  return JSON.parse(text, format === 1 ? fromFormat1 : fromFormat2);
}

describe.each(MIGRATIONS.map((_, index) => index + 1))('the sample of format %i', (format) => {
  const contents = () => contentsOf(format);

  it('is what the migrations up to it make, with a row in every table', () => {
    const fresh = new Sqlite(':memory:');
    migrate(fresh, MIGRATIONS.slice(0, format));
    const { file } = copyOfSample(format);
    expect(reading(file, schemaOf), REMEDY).toEqual(schemaOf(fresh));
    const empty = Object.entries(reading(file, dump)).filter(([, rows]) => rows.length === 0);
    expect(empty, 'build/generators/sample/fill.ts should fill these').toEqual([]);
  });

  it('opens, reads back whole, and takes its password and recovery code', async () => {
    const main = startOnSample(format);
    expect(noticesOf(main)).toEqual([]);
    expect(readBack(main.database)).toMatchObject(contents());
    await main.call('logIn', { userId: 1, password: SAMPLE_SECRETS.password });
    await main.call('recover', { userId: 1, recoveryCode: SAMPLE_SECRETS.recoveryCode, newPassword: '' });
  });

  it('can be restored', async () => {
    const main = startMain();
    await callWithFile(main, copyOfSample(format).file, 'previewRestore');
    await main.call('confirmRestore');
    expect(readBack(main.database)).toMatchObject(contents());
  });
});

describe('a database of format 1', () => {
  it('tells each game’s occasion and given moves, and keeps the set-ups that settings remember', () => {
    const { folder, file } = copyOfSample(1);
    const lastGames = (opponent) => ({ connect4: [{ choices: {}, players: [{ kind: 'guest' }, opponent] }] });
    runSql(
      file,
      `UPDATE games SET unranked = 'chosen-position', moves = json_set(moves, '$[0][1]', 0, '$[1][1]', 0) WHERE id = 1;
       UPDATE users SET settings = '${JSON.stringify({ lastGames: lastGames({ kind: 'computer', level: 'hard' }) })}'`,
    );
    const { database, store } = startMain({ folder });
    const rowsOf = (query) => database.prepare(query).raw().all();
    expect(rowsOf('SELECT id, start_ply FROM games WHERE start_ply > 0')).toEqual([[1, 2]]);
    expect(rowsOf('SELECT occasion, count(*) FROM games GROUP BY 1')).toEqual([
      ['casual', 16],
      ['daily', 1],
      ['watched', 3],
    ]);
    expect(store.users.settingsOf(1).lastGames).toEqual(lastGames(computer('hard')));
  });

  it('fills the household table, marks Filler’s rows as unscreened, and keeps remembered set-ups ranked', async () => {
    const { folder, file } = copyOfSample(1);
    const lastGames = (fair) => ({ filler: [{ choices: { fair }, players: [{ kind: 'guest' }, { kind: 'guest' }] }] });
    runSql(file, `UPDATE users SET settings = '${JSON.stringify({ lastGames: lastGames(false) })}'`);
    const { database, store, call } = startMain({ folder });
    expect(store.users.settingsOf(1).lastGames).toEqual(lastGames(2));
    const marked = database.prepare('SELECT DISTINCT game FROM leaderboard_rows WHERE is_unscreened').pluck().all();
    expect(marked).toEqual(['filler']);
    await call('logIn', { userId: 2, password: '' });
    const [first] = (await call('getHousehold', {})).rows;
    expect(first).toMatchObject({ name: 'Ada', allTime: { wins: 6 }, thisMonth: first.allTime });
  });

  it.each([1, MIGRATIONS[1].length])('loses nothing to a kill after %i steps of its migration', (steps) => {
    const { folder, file } = copyOfSample(1);
    const before = reading(file, dump);
    spawnSync(process.execPath, [join(import.meta.dirname, 'killed-migration.ts'), file, String(steps)]);
    expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
    expect(reading(file, (database) => [formatVersionOf(database), dump(database)])).toEqual([1, before]);
    expect(readBack(startMain({ folder }).database)).toMatchObject(contentsOf(1));
  });
});

it('leaves no row in any table once every user has been purged', () => {
  const { store, database } = startOnSample(MIGRATIONS.length);
  for (const { id } of store.users.list()) store.deletedUsers.add(id);
  for (let months = 0; months < 2; months++) {
    clocks.wall += 31 * 86_400_000;
    store.deletedUsers.purgeExpired();
  }
  expect(Object.values(dump(database)).flat()).toEqual([]);
});
