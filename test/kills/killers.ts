// Kills in a migration and in a merge. Each must end in just what the same work gives when it is not killed.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Backups } from '../../src/main/data/backups.ts';
import { reading } from '../../src/main/data/copies.ts';
import { SHARED_TABLES } from '../../src/main/data/facts.ts';
import { formatVersionOf } from '../../src/main/data/migrations/index.ts';
import { fillCrowdedProfile } from '../bench/crowded-profile.ts';
import { readSound, readWhatWasLeft } from './audit.ts';
import { runUntilKilled } from './run-app.ts';

/** Some kills fall after the last write. */
const OVERSHOOT = 1.05;

const sampleOf = (format) => join(import.meta.dirname, '..', 'fixtures', `format-${format}.db`);
const fileIn = (profile) => join(profile, 'parlour.db');

function profileWith(file, scratch) {
  const profile = mkdtempSync(join(scratch, 'profile-'));
  copyFileSync(file, fileIn(profile));
  return profile;
}

const rowsIn = (facts) =>
  [...SHARED_TABLES, 'passwords'].map((name) => [...facts.rowsOf(name)].sort((a, b) => a.id - b.id));

/**
 * Gives a function that kills `work` on a copy of `file`, at that fraction of its writes, and then has the app do it
 * again. The function gives what `isMidway` said of the profile in between.
 */
async function killerOf(work, file, scratch, isMidway) {
  const unkilled = profileWith(file, scratch);
  const [{ writes }] = await runUntilKilled(unkilled, work);
  const whole = readWhatWasLeft(unkilled, rowsIn);
  return async (fraction) => {
    const [profile, dieAt] = [profileWith(file, scratch), 1 + Math.floor(fraction * writes * OVERSHOOT)];
    await runUntilKilled(profile, { ...work, dieAt });
    const isWhole = () => isDeepStrictEqual(readWhatWasLeft(profile, rowsIn), whole);
    const wasMidway = isMidway(profile, isWhole());
    await runUntilKilled(profile, work);
    assert.ok(isWhole(), `A ${work.dieIn} that was killed at write ${dieAt} ended differently.`);
    return wasMidway;
  };
}

export const migrationKiller = (format, scratch) =>
  killerOf({ dieIn: 'migration' }, sampleOf(format), scratch, (profile) => {
    const backup = new Backups(profile).list().find(({ reason }) => reason === 'before-update');
    assert.equal(backup && reading(backup.file, formatVersionOf), format, 'There is no backup of the old format.');
    return reading(fileIn(profile), formatVersionOf) === format;
  });

/** The file has every kind of fact, namesakes of the users here, and games enough for several transactions. */
export function mergeKiller(scratch) {
  const [here, there] = [join(scratch, 'here'), profileWith(sampleOf(2), scratch)];
  mkdirSync(here);
  const userId = fillCrowdedProfile(here, { users: 2, games: 10, seed: 1 });
  fillCrowdedProfile(there, { users: 4, games: 450, seed: 2 });
  const gamesHere = readSound(fileIn(here), ({ games }) => games.all());
  return killerOf(
    { dieIn: 'merge', fileToImport: fileIn(there), userId },
    fileIn(here),
    scratch,
    (profile, isWhole) => {
      const gamesLeft = readWhatWasLeft(profile, ({ games }) => gamesHere.map(({ id }) => games.summaryOf(id)));
      assert.deepEqual(gamesLeft, gamesHere, 'A killed merge changed a game that was here.');
      return !isWhole;
    },
  );
}
