import { copyFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backupJobs } from '../../src/main/data/backups/jobs.ts';
import { BackupFiles } from '../../src/main/data/backups.ts';
import { DataFolder } from '../../src/main/data/data-folder.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { MIGRATIONS } from '../../src/main/data/migrations/index.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { megabytes } from './in-app.ts';
import { median, report, timed } from './measure.ts';

const SAMPLE = join(import.meta.dirname, '..', 'fixtures', `format-${MIGRATIONS.length}.db`);

const msOf = (work) => timed(work).ms;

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
  const [file, staged] = ['parlour.db', 'staged'].map((name) => join(folder, name));
  const open = () => new DataFolder(folder, { notify: console.error, onError: console.error }).database;
  copyFileSync(SAMPLE, file);
  for (const count of [100, 10_000, 100_000]) {
    grow(file, count);
    const opening = median(Array.from({ length: 21 }, () => msOf(() => open().close())));
    const backups = new BackupFiles(folder);
    rmSync(backups.folder, { recursive: true, force: true });
    const backUp = () => msOf(() => backupJobs.backUp({ file, target: backups.nextFile('rolling') }));
    const [first, next] = [backUp(), backUp()];
    const source = backups.list()[0].file;
    const checking = msOf(() => backupJobs.stageRestore({ source, file, staged }));
    const replacing = msOf(() => backupJobs.replaceRows({ file, staged }));
    report(
      `${count} games, ${megabytes(statSync(source).size)}`,
      `opening ${opening.toFixed(1)} ms, a first backup ${Math.round(first)} ms, the next ${Math.round(next)} ms, ` +
        `checking a restore ${Math.round(checking)} ms, replacing the rows ${Math.round(replacing)} ms`,
    );
  }
  rmSync(folder, { recursive: true });
}
