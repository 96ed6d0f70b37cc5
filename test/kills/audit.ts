import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { replaysAsStored } from '../../src/features/history/stored-game.ts';
import { Backups } from '../../src/main/data/backups.ts';
import { readCopy } from '../../src/main/data/copies.ts';
import { gamesOfEvening } from '../../src/main/data/erasing.ts';

/** Throws unless SQLite finds the file intact, and every row has its checksum and its shape. */
export function readSound(file, read = () => null) {
  const found = readCopy(file, (facts) => {
    assert.deepEqual(
      facts.rowsThatFail((row, table) => table.parse(row)),
      [],
      'Rows are damaged.',
    );
    return read(facts);
  });
  assert.notEqual(typeof found, 'string', `${file} is unfit.`);
  return found;
}

/** Reads a copy of the profile's database, so that it is the app that has to recover the real files. */
export function readWhatWasLeft(profile, read) {
  const complaints = readdirSync(profile).filter((name) => ['damaged', 'errors.log'].includes(name));
  assert.deepEqual(complaints, [], 'The app met a fault.');
  const [file, copy] = ['parlour.db', 'audited.db'].map((name) => join(profile, name));
  for (const suffix of ['', '-wal', '-shm']) rmSync(copy + suffix, { force: true });
  for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
  return readSound(copy, read);
}

/** By id, in the form of a shown view. Each must replay to its result, and each evening must have all of its games. */
function gamesIn(facts) {
  const games = facts.games.all().map(({ id }) => facts.games.get(id));
  assert.ok(games.every(replaysAsStored), 'A game does not replay to its result.');
  assert.deepEqual(
    new Set(facts.evenings.all().flatMap(gamesOfEvening)),
    new Set(games.filter(({ occasion }) => occasion === 'evening').map(({ id }) => id)),
    'An evening has lost a game.',
  );
  return new Map(
    games.map(({ id, moves, ending }) => [id, { savedId: id, moves: moves.map(({ move }) => move), ending }]),
  );
}

/** Holds what a killed app left in `profile` against what it had shown. */
export class Audit {
  /** What the database held after the last kill, by id, in the form of a shown view. */
  games = new Map();
  #profile;
  #checkedBackups = new Set();

  constructor(profile) {
    this.#profile = profile;
  }

  /** Throws at the first thing wrong. Tells whether a step had been saved and not yet shown. */
  check(shown) {
    for (const { file } of new Backups(this.#profile).list()) {
      if (!this.#checkedBackups.has(file)) readSound(file);
      this.#checkedBackups.add(file);
    }

    const unfinished = [...this.games.values()].find(({ ending }) => !ending);
    if (unfinished && shown.length > 0) assert.deepEqual(shown[0], unfinished, 'The game resumed elsewhere.');

    const expected = new Map([...this.games, ...shown.map((view) => [view.savedId, view])]);
    this.games = readWhatWasLeft(this.#profile, gamesIn);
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
}
