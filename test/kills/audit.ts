import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BackupFiles } from '../../src/main/data/backups/backup-files.ts';
import { reading, removeDatabase, requireSound } from '../../src/main/data/backups/copies.ts';
import { GameKeeper } from '../../src/main/play/game-keeper.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { toRecord } from '../../src/main/data/game-rows.ts';
import { Store } from '../../src/main/data/store.ts';

/** All that follows from a result, without the dates. */
const COUNTED = [
  'SELECT game, variant, opponent, user_id, cost, ms, saved_id FROM leaderboard_rows',
  'SELECT saved_id, user_id, game, level, rival_id, is_ranked, outcome FROM results ORDER BY saved_id, user_id',
  'SELECT user_id, game, number, saved_id, rating FROM ratings ORDER BY user_id, game, number',
];

export function withTwoUsers(file) {
  const database = openDatabase(file);
  for (const name of ['Ada', 'Bea']) new Store(database).users.add(name, 'cat', null);
  return database;
}

/** Each evening has all of its games. */
function checkEvenings(database) {
  const meetings = new Store(database).evenings.all().flatMap((evening) => evening.meetings);
  assert.deepEqual(
    new Set(meetings.flatMap((meeting) => (meeting.kind === 'game' ? [meeting.savedId] : []))),
    new Set(database.prepare(`SELECT id FROM games WHERE occasion = 'evening'`).pluck().all()),
    'An evening has lost a game.',
  );
}

/** Holds what a killed app left in `profile` against what it had shown, and against a store that was never killed. */
export class Audit {
  /** What the database held after the last kill, by id, in the form of a shown view. */
  games = new Map();
  #profile;
  #neverKilled = withTwoUsers(':memory:');
  #lastCountedId = 0;
  #checkedBackups = new Set();

  constructor(profile) {
    this.#profile = profile;
  }

  /** Throws at the first thing wrong. Tells whether a step had been saved and not yet shown. */
  check(shown) {
    const complaints = readdirSync(this.#profile).filter((name) => ['damaged', 'errors.log'].includes(name));
    assert.deepEqual(complaints, [], 'The app met a fault.');
    for (const { file } of new BackupFiles(this.#profile).list()) {
      if (!this.#checkedBackups.has(file)) reading(file, requireSound);
      this.#checkedBackups.add(file);
    }

    const unfinished = [...this.games.values()].find(({ ending }) => !ending);
    if (unfinished && shown.length > 0) assert.deepEqual(shown[0], unfinished, 'The game resumed elsewhere.');

    const expected = new Map([...this.games, ...shown.map((view) => [view.savedId, view])]);
    this.games = this.#readGames();
    const ahead = [...this.games.values()].filter((game) => !isDeepStrictEqual(game, expected.get(game.savedId)));
    for (const savedId of expected.keys()) assert.ok(this.games.has(savedId), `Game ${String(savedId)} is missing.`);
    assert.ok(ahead.length <= 1, 'More than one game differs from what was shown.');
    for (const { savedId, moves } of ahead) {
      const last = expected.get(savedId) ?? { moves: [], ending: null };
      assert.equal(last.ending, null, 'A result that was shown has changed.');
      assert.deepEqual(moves.slice(0, last.moves.length), last.moves, 'A move that was shown is missing.');
      assert.ok(moves.length <= last.moves.length + 1, 'More than one move was never shown.');
    }
    return ahead.length > 0;
  }

  /** Reads a copy, so that it is the app that has to recover the real files. */
  #readGames() {
    const [file, copy] = ['parlour.db', 'audited.db'].map((name) => join(this.#profile, name));
    removeDatabase(copy);
    for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
    return reading(copy, (database) => {
      requireSound(database);
      assert.deepEqual(database.pragma('foreign_key_check'), []);
      checkEvenings(database);
      const games = new Map();
      for (const row of database.prepare('SELECT * FROM games ORDER BY id').all()) {
        const record = toRecord(row);
        games.set(row.id, { savedId: row.id, moves: record.moves.map(({ move }) => move), ending: record.ending });
        if (record.ending && row.id > this.#lastCountedId)
          this.#lastCountedId = new GameKeeper(new Store(this.#neverKilled)).add(row.owner_id, record);
      }
      for (const query of COUNTED) {
        const [found, once] = [database, this.#neverKilled].map((each) => each.prepare(query).all());
        assert.deepEqual(found, once, `A result is missing or counted twice: ${query}`);
      }
      return games;
    });
  }
}
