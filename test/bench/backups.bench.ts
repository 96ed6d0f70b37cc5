import { copyFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backupJobs } from '../../src/main/backups/jobs.ts';
import { DataFolder } from '../../src/main/backups/data-folder.ts';
import { replaceRows } from '../../src/main/backups/restoring.ts';
import { openDatabase } from '../../src/main/store/database.ts';
import { MIGRATIONS } from '../../src/main/store/migrations/index.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { megabytes } from './in-app.ts';
import { median, report } from './measure.ts';

const SAMPLE = join(import.meta.dirname, '..', 'fixtures', `format-${MIGRATIONS.length}.db`);

/** By the wall clock, since waiting for the disk is much of it. */
function msOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Repeats the finished games, without what follows from them, until there are `count` games. */
function grow(file, count) {
  const database = openDatabase(file);
  const columns = database
    .prepare(`SELECT name FROM pragma_table_info('games') WHERE name <> 'id'`)
    .pluck()
    .all()
    .join();
  const repeat = database.prepare(
    `INSERT INTO games (${columns}) SELECT ${columns} FROM games WHERE ending IS NOT NULL
     LIMIT ? - (SELECT count(*) FROM games)`,
  );
  while (repeat.run(count).changes > 0);
  database.close();
}

export default function run() {
  const folder = newProfile();
  const [file, backup, staged] = ['parlour.db', 'backup', 'staged'].map((name) => join(folder, name));
  const open = () => new DataFolder(folder, { notify: console.error, onError: console.error }).database;
  copyFileSync(SAMPLE, file);
  for (const count of [100, 10_000, 100_000]) {
    grow(file, count);
    const opening = median(Array.from({ length: 21 }, () => msOf(() => open().close())));
    const backingUp = msOf(() => backupJobs.copyChecked({ file, target: backup }));
    const checking = msOf(() => backupJobs.stageRestore({ file: backup, target: staged }));
    const database = open();
    const replacing = msOf(() => replaceRows(database, staged));
    database.close();
    report(
      `${count} games, ${megabytes(statSync(backup).size)}`,
      `opening ${opening.toFixed(1)} ms, a backup ${Math.round(backingUp)} ms, ` +
        `checking a restore ${Math.round(checking)} ms, replacing the rows ${Math.round(replacing)} ms`,
    );
  }
  rmSync(folder, { recursive: true });
}
