import type { Database } from 'better-sqlite3';
import { join } from 'node:path';
import type { Message } from '../../base/message.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { Contents } from '../../shared/calls/data.ts';
import { openDatabase } from '../store/database.ts';
import { BackupFiles, type BackupReason } from './backup-files.ts';
import type { RunBackupJob } from './jobs.ts';
import { removeDatabase, type Unfit } from './copies.ts';
import { markForCheck, prepareDatabase } from './opening.ts';
import { replaceRows } from './restoring.ts';

const BACKUP_EVERY_MS = 10 * 60_000;

export interface DataFolderDependencies {
  readonly runBackupJob: RunBackupJob;
  /** Tells the user of a repair. */
  readonly notify: (notice: Message) => void;
  readonly onError: (error: unknown) => void;
}

/** The database as a file among others: opens it, backs it up, copies it out, and takes another in. */
export class DataFolder {
  readonly path: string;
  readonly database: Database;
  readonly backups: BackupFiles;
  readonly #file: string;
  readonly #stagedFile: string;
  readonly #dependencies: DataFolderDependencies;
  readonly #queue = new SerialQueue();
  #backupDueAt = 0;
  #changesBackedUp = 0;

  /** Throws a `Refusal` if the database is from a newer release. */
  constructor(path: string, dependencies: DataFolderDependencies) {
    this.path = path;
    this.backups = new BackupFiles(path);
    this.#file = join(path, 'parlour.db');
    this.#stagedFile = join(path, 'restore.partial');
    this.#dependencies = dependencies;
    const news = prepareDatabase(this.#file, this.backups);
    if (news) dependencies.notify(news);
    this.database = openDatabase(this.#file);
  }

  /** Call it whenever something may have been saved. No timer is involved, so an idle app does nothing. */
  backUpIfDue(): void {
    if (performance.now() < this.#backupDueAt || !this.#hasChanged) return;
    this.#backupDueAt = performance.now() + BACKUP_EVERY_MS;
    this.#queue.run(() => this.#backUp('rolling')).catch(this.#dependencies.onError);
  }

  exportTo(target: string): Promise<void> {
    return this.#queue.run(() => this.#dependencies.runBackupJob('copyChecked', { file: this.#file, target }));
  }

  /** Checks a file, and keeps a copy of it for `restoreStaged`. */
  stage(file: string): Promise<Contents | Unfit> {
    return this.#queue.run(() => this.#dependencies.runBackupJob('stageRestore', { file, target: this.#stagedFile }));
  }

  /** Gives the backup of what was replaced. `leave` runs at the last moment before the rows change. */
  restoreStaged(leave: () => void): Promise<string> {
    return this.#queue.run(async () => {
      const backup = await this.#backUp('before-restore');
      leave();
      replaceRows(this.database, this.#stagedFile);
      removeDatabase(this.#stagedFile);
      // The write-ahead log has grown as large as the database.
      this.database.pragma('wal_checkpoint(TRUNCATE)');
      // Until there is a newer backup, damage would bring back what has just been replaced.
      this.#backupDueAt = 0;
      this.backUpIfDue();
      return backup;
    });
  }

  checkAtNextStart(): void {
    markForCheck(this.#file);
  }

  /** Waits for any copy that is being made, and backs up what has changed since. */
  async close(): Promise<void> {
    this.#backupDueAt = Infinity;
    const finish = async (): Promise<void> => {
      removeDatabase(this.#stagedFile);
      if (this.#hasChanged) await this.#backUp('rolling');
    };
    await this.#queue.run(finish).catch(this.#dependencies.onError);
    this.database.close();
  }

  get #changes(): number {
    return Number(this.database.prepare('SELECT total_changes()').pluck().get());
  }

  get #hasChanged(): boolean {
    return this.#changes > this.#changesBackedUp;
  }

  async #backUp(reason: BackupReason): Promise<string> {
    const changes = this.#changes;
    const target = this.backups.nextFile(reason);
    await this.#dependencies.runBackupJob('copyChecked', { file: this.#file, target });
    this.#changesBackedUp = changes;
    this.backups.prune();
    return target;
  }
}
