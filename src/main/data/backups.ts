import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dayAt } from '../../base/days.ts';
import { COPY_EXTENSION } from '../../features/transfer/calls.ts';

export type BackupReason = 'rolling' | 'before-update';

/** How many rolling backups stay: the very newest, the last of each day that has any, and likewise of each month. */
const KEPT = { newest: 3, days: 7, months: 3 };

const NAME = new RegExp(String.raw`^(\d+)_(\d{4}-\d\d-\d\d)_([a-z-]+)\.${COPY_EXTENSION}$`);

interface Backup {
  readonly file: string;
  /** Counts up, so the order holds whatever the wall clock did. */
  readonly serial: number;
  readonly day: string;
  readonly reason: string;
}

function firstOfEach(backups: Backup[], groupOf: (backup: Backup) => string): Backup[] {
  return [...Map.groupBy(backups, groupOf).values()].map(([first]) => first);
}

/** The folder of backups: their names, their order, and which of them stay. */
export class Backups {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'backups');
  }

  /** The newest first. */
  list(): Backup[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .map((name) => NAME.exec(name))
      .filter((parts) => parts !== null)
      .map(([name, serial, day, reason]) => ({ file: join(this.folder, name), serial: Number(serial), day, reason }))
      .toSorted((a, b) => b.serial - a.serial);
  }

  /** In milliseconds since 1970. */
  get newestAt(): number | null {
    const newest = this.list().at(0);
    return newest ? statSync(newest.file).mtimeMs : null;
  }

  next(reason: BackupReason, now: number): Backup {
    mkdirSync(this.folder, { recursive: true });
    const [serial, day] = [(this.list().at(0)?.serial ?? 0) + 1, dayAt(now)];
    const name = `${String(serial).padStart(5, '0')}_${day}_${reason}.${COPY_EXTENSION}`;
    return { file: join(this.folder, name), serial, day, reason };
  }

  /** Only rolling backups ever go, along with any half-made copy that a crash left. */
  async prune(): Promise<void> {
    const rolling = this.list().filter(({ reason }) => reason === 'rolling');
    const kept = new Set([
      ...rolling.slice(0, KEPT.newest),
      ...firstOfEach(rolling, ({ day }) => day).slice(0, KEPT.days),
      ...firstOfEach(rolling, ({ day }) => day.slice(0, 'YYYY-MM'.length)).slice(0, KEPT.months),
    ]);
    const halfMade = readdirSync(this.folder).filter((name) => name.includes('.tmp-'));
    const going = [
      ...rolling.filter((backup) => !kept.has(backup)).map(({ file }) => file),
      ...halfMade.map((name) => join(this.folder, name)),
    ];
    // One that a virus scanner holds goes next time.
    await Promise.allSettled(going.map((file) => rm(file)));
  }
}
