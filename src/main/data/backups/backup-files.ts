import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dayAt } from '../../../base/days.ts';
import { COPY_EXTENSION } from './copies.ts';

export type BackupReason = 'rolling' | 'before-update' | 'before-restore';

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
export class BackupFiles {
  readonly folder: string;
  /** It names the backup that is on offer, so that the offer outlasts a quit. */
  readonly #offerNote: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'backups');
    this.#offerNote = join(dataFolder, 'offered-backup.txt');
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

  nextFile(reason: BackupReason): string {
    mkdirSync(this.folder, { recursive: true });
    const serial = String((this.list().at(0)?.serial ?? 0) + 1).padStart(5, '0');
    return join(this.folder, `${serial}_${dayAt(Date.now())}_${reason}.${COPY_EXTENSION}`);
  }

  /** Takes a backup out of the rolling ones, so that it is never pruned, and puts it on offer. Gives its path. */
  keepAsAhead({ file }: Backup): string {
    const kept = file.replace(/rolling(?=\.\w+$)/, 'ahead');
    renameSync(file, kept);
    writeFileSync(this.#offerNote, basename(kept));
    return kept;
  }

  /** A backup that held more than the database, for as long as nobody has restored a file or declined it. */
  get onOffer(): string | null {
    if (!existsSync(this.#offerNote)) return null;
    const name = readFileSync(this.#offerNote, 'utf8');
    return this.list().find(({ file }) => basename(file) === name)?.file ?? null;
  }

  withdrawOffer(): void {
    rmSync(this.#offerNote, { force: true });
  }

  /** Only rolling backups ever go, along with any half-made copy that a crash left. */
  prune(): void {
    const rolling = this.list().filter(({ reason }) => reason === 'rolling');
    const kept = new Set([
      ...rolling.slice(0, KEPT.newest),
      ...firstOfEach(rolling, ({ day }) => day).slice(0, KEPT.days),
      ...firstOfEach(rolling, ({ day }) => day.slice(0, 'YYYY-MM'.length)).slice(0, KEPT.months),
    ]);
    for (const backup of rolling) if (!kept.has(backup)) rmSync(backup.file);
    for (const name of readdirSync(this.folder)) if (name.includes('.partial')) rmSync(join(this.folder, name));
  }
}
