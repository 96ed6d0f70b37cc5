// Kills in a migration and in a restore, each of which must leave the database wholly as before or wholly as after.
import assert from 'node:assert/strict';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readBack } from '../../build/generators/sample/read-back.ts';
import { BackupFiles } from '../../src/main/data/backups.ts';
import { reading, requireSound } from '../../src/main/data/copies.ts';
import { openWhateverHappened } from '../../src/main/data/start-up.ts';
import { replaceRows, stageRestore } from '../../src/main/data/backups/restoring.ts';
import { formatVersionOf, MIGRATIONS } from '../../src/main/data/migrations/index.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { runUntilKilled } from './run-app.ts';

const sampleOf = (format) => join(import.meta.dirname, '..', 'fixtures', `format-${format}.db`);

async function onSample(format, work) {
  const profile = newProfile();
  const file = join(profile, 'parlour.db');
  copyFileSync(sampleOf(format), file);
  const result = await work(profile, file);
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return result;
}

/** All that the next start finds, which must have nothing to repair or to report. */
function contentsOf(profile, file) {
  const { database, notices } = openWhateverHappened(file, new BackupFiles(profile));
  assert.deepEqual(notices, []);
  requireSound(database);
  const contents = JSON.stringify(readBack(database));
  database.close();
  return contents;
}

function requireBackup(profile, reason) {
  const backup = new BackupFiles(profile).list().find((each) => each.reason === reason);
  assert.ok(backup, `There is no ${reason} backup.`);
  reading(backup.file, requireSound);
}

/** Each gives a function that kills once, at a statement, and tells whether that was before the commit. */
export async function migrationKiller() {
  const migrated = await onSample(1, contentsOf);
  return (dieAt) =>
    onSample(1, async (profile, file) => {
      await runUntilKilled(profile, { dieIn: 'migration', dieAt });
      const wasCutShort = reading(file, formatVersionOf) === 1;
      requireBackup(profile, 'before-update');
      assert.ok(contentsOf(profile, file) === migrated, 'A killed migration lost something.');
      return wasCutShort;
    });
}

export async function restoreKiller() {
  const fileToRestore = sampleOf(MIGRATIONS.length);
  const [before, after] = await onSample(1, (profile, file) => {
    const [first, staged] = [contentsOf(profile, file), join(profile, 'staged')];
    stageRestore({ source: fileToRestore, file, staged });
    replaceRows({ file, staged });
    return [first, contentsOf(profile, file)];
  });
  assert.notEqual(before, after);
  return (dieAt) =>
    onSample(1, async (profile, file) => {
      await runUntilKilled(profile, { dieIn: 'restore', dieAt, fileToRestore });
      requireBackup(profile, 'before-restore');
      const found = contentsOf(profile, file);
      assert.ok(found === before || found === after, 'A killed restore left a mixture.');
      return found === before;
    });
}
