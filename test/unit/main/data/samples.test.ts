import Sqlite from 'better-sqlite3';
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SAMPLE_SECRETS } from '../../../../build/generators/sample/fill.ts';
import { readBack } from '../../../../build/generators/sample/read-back.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';
import { reading, schemaOf } from '../../../../src/main/data/copies.ts';
import { TABLES } from '../../../../src/main/data/facts.ts';
import { formatVersionOf, migrate, MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { copyOfSample, dump, FIXTURES, importInto, noticesOf, runSql } from '../family.ts';
import { computer, startMain, user } from '../harness.ts';

const REMEDY =
  'A released migration never changes. For one that is not, run: npm run script -- build/generators/sample-database.ts';

/** What the release of that format read from its sample. */
const readThen = (format) => JSON.parse(readFileSync(join(FIXTURES, `format-${format}.generated.json`), 'utf8'));

const movesOf = ({ record: { gameId, setup, moves, ending, spentMs }, scores, finishedAt }) =>
  JSON.stringify([gameId, setup, moves, ending?.winner, spentMs, scores, ending && finishedAt]);

/** Formats 1 and 2 had other ids, and stored their ratings and leaderboards. */
function expectAsThen(store, format) {
  const [then, now] = [readThen(format), readBack(store)];
  if (format > 2) return expect(now).toMatchObject(then);
  expect(new Set(now.games.map(movesOf))).toEqual(new Set(then.users.flatMap(({ games }) => games.map(movesOf))));
  expect(now.earlierRecords).toEqual(then.earlierRecords);
  for (const { name, hasPassword, theme, isDeleted = false, keptGames = [], progress } of then.users) {
    const found = now.users.find((each) => each.name === name);
    expect(found).toMatchObject({ hasPassword, theme, isDeleted });
    expect(found.studies).toEqual(keptGames.map(({ game }) => game));
    for (const gameId of GAME_IDS) {
      const { form, puzzles, daily } = progress[gameId];
      expect(found.ratings[gameId]).toMatchObject(form ?? { number: 0 });
      expect(now.cards.filter((card) => card.userId === found.id && card.gameId === gameId)).toHaveLength(
        puzzles.flat().length,
      );
      for (const { ms, margin } of daily.flat()) expect(now.daily[gameId].flat()).toMatchObject([{ ms, margin }]);
    }
  }
  for (const { board, rows } of Object.values(then.leaderboards).flat()) {
    const figures = rows.map(({ rank, name, ms, margin, moves }) => ({ rank, name, ms, margin, moves }));
    expect(store.leaderboards.rowsOf(board)).toMatchObject(figures);
  }
  expect(now.champions).toHaveLength(format === 2 ? 1 : 0);
}

describe.each(MIGRATIONS.map((_, index) => index + 1))('the sample of format %i', (format) => {
  it('has the schema that the migrations up to it make', () => {
    const fresh = migrate(new Sqlite(':memory:'), MIGRATIONS.slice(0, format));
    expect(reading(copyOfSample(format).file, schemaOf).sort(), REMEDY).toEqual(schemaOf(fresh).sort());
  });

  it('opens, reads back whole, and takes its password and recovery code', async () => {
    const main = startMain({ folder: copyOfSample(format).folder });
    expect(noticesOf(main)).toEqual([]);
    expectAsThen(main.store, format);
    const userId = main.store.users.named('Ada').id;
    await main.call('logIn', { userId, password: SAMPLE_SECRETS.password });
    await main.call('recover', { userId, recoveryCode: SAMPLE_SECRETS.recoveryCode, newPassword: '' });
  });

  it('can be imported whole, and brings nothing to the database that was made from it', async () => {
    const main = startMain();
    expect(await importInto(main, copyOfSample(format).file)).toMatchObject({ leftOut: 0 });
    expectAsThen(main.store, format);
    expect(dump(main.store)).toEqual(dump(startMain({ folder: copyOfSample(format).folder }).store));
  });
});

it('has a row in every table of the latest sample', () => {
  const { facts } = startMain({ folder: copyOfSample(MIGRATIONS.length).folder }).store;
  expect(TABLES.filter((name) => facts.table(name).all().length === 0)).toEqual([]);
});

describe('the migration to format 3', () => {
  function startAfter(sql) {
    const { folder, file } = copyOfSample(2);
    runSql(file, `PRAGMA foreign_keys = ON; ${sql}`);
    const main = startMain({ folder });
    expect(noticesOf(main)).toEqual([]);
    return { ...main, idOf: (name) => main.store.users.named(name).id };
  }

  it('keeps a rating that was won against somebody who has been erased', () => {
    const { store, idOf } = startAfter(`DELETE FROM users WHERE name = 'Gone'`);
    expect(store.results.ratingOf(idOf('Ada'), 'filler')).toMatchObject(readThen(2).users[0].progress.filler.form);
  });

  it('keeps a daily try spent whose game was dropped', () => {
    const { store, idOf } = startAfter(
      `INSERT INTO daily_tries (game, day, user_id) VALUES ('filler', '2030-01-14', 1)`,
    );
    expect(store.dailyTries.find({ gameId: 'filler', day: '2030-01-14' }, idOf('Ada'))).toMatchObject({
      state: 'given-up',
    });
  });

  it('keeps the set-ups that settings remember, with their players', () => {
    const lastGames = (userId) => ({ connect4: [{ choices: {}, players: [user(userId), computer('hard')] }] });
    const { store, idOf } = startAfter(`UPDATE users SET settings = '${JSON.stringify({ lastGames: lastGames(2) })}'`);
    expect(store.users.settingsOf(idOf('Ada')).lastGames).toEqual(lastGames(idOf('Zoë שלום')));
  });

  it('believes no leaderboard row that its game does not bear out', () => {
    const { store } = startAfter('UPDATE leaderboard_rows SET ms = 1, cost = 1');
    expectAsThen(store, 2);
  });

  it('sets aside a game that does not replay, and names it', () => {
    const { folder, file } = copyOfSample(2);
    runSql(file, `UPDATE games SET moves = replace(moves, ',', '-') WHERE id = 1`);
    expect(noticesOf(startMain({ folder }))).toEqual([expect.stringMatching(/one of Ada’s games.*set aside/)]);
  });

  it('loses nothing to a kill before its commit', () => {
    const { folder, file } = copyOfSample(1);
    spawnSync(process.execPath, [join(import.meta.dirname, 'killed-migration.ts'), file]);
    expect(statSync(`${file}-wal`).size).toBeGreaterThan(0);
    expect(reading(file, formatVersionOf)).toBe(1);
    expectAsThen(startMain({ folder }).store, 1);
  });
});

it('leaves nothing of anybody once every user has been erased', () => {
  const { store } = startMain({ folder: copyOfSample(MIGRATIONS.length).folder });
  for (const { id } of store.facts.users.all()) store.erase(id);
  expect([...Object.values(dump(store)).flat(), ...store.facts.passwords.all()]).toEqual([]);
});
