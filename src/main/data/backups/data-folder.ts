import type { Database } from 'better-sqlite3';
import { join } from 'node:path';
import type { Message } from '../../../base/message.ts';
import type { Result } from '../../../base/result.ts';
import { SerialQueue } from '../../../base/serial-queue.ts';
import type { UnsoundRow } from '../soundness/mending.ts';
import { BackupFiles, type BackupReason } from './backup-files.ts';
import { noticeOfOffer } from './behind.ts';
import { removeDatabase, type Unfit } from './copies.ts';
import type { RunBackupJob } from './jobs.ts';
import { markForCheck, openWhateverHappened } from './opening.ts';
import { repairRows } from './repairs.ts';
import type { RestoreOrder, StagedRestore } from './restoring.ts';
import { exporting, removeUnfinishedExport } from './unfinished-exports.ts';

const BACKUP_EVERY_MS = 10 * 60_000;
const CHECK_EVERY_MS = 30_000;
/** A repair can leave another row unsound, which the next try finds. */
const MOST_BACKUP_TRIES = 4;
/** What a call says when it has stumbled over an unsound row. */
const STUMBLES: readonly Message['code'][] = ['fault-unknown', 'at-move'];

export interface DataFolderDependencies {
  readonly runBackupJob: RunBackupJob;
  /** Tells the user of a repair. */
  readonly notify: (notice: Message) => void;
  readonly onError: (error: unknown) => void;
}

/** The database as a file among others: opens it, keeps it sound, backs it up, copies it out, and takes another in. */
export class DataFolder {
  readonly path: string;
  readonly database: Database;
  readonly backups: BackupFiles;
  readonly runJob: RunBackupJob;
  readonly #files: RestoreOrder;
  readonly #dependencies: DataFolderDependencies;
  readonly #queue = new SerialQueue();
  #backupDueAt = 0;
  #changesBackedUp = 0;
  #lastCheck = { at: -Infinity, hasRepaired: Promise.resolve(false) };
  #isClosing = false;

  /** Throws a `Refusal` if the database is from a newer release. */
  constructor(path: string, dependencies: DataFolderDependencies) {
    this.path = path;
    this.backups = new BackupFiles(path);
    this.runJob = dependencies.runBackupJob;
    this.#files = { file: join(path, 'parlour.db'), staged: join(path, 'restore.partial') };
    this.#dependencies = dependencies;
    const { database, notices } = openWhateverHappened(this.#files.file, this.backups);
    this.database = database;
    for (const notice of notices) dependencies.notify(notice);
    const { onOffer } = this.backups;
    if (onOffer) dependencies.notify(noticeOfOffer(onOffer));
    removeUnfinishedExport(path);
  }

  /** Call it whenever something may have been saved. No timer is involved, so an idle app does nothing. */
  backUpIfDue(): void {
    if (this.#isClosing || performance.now() < this.#backupDueAt || !this.#hasChanged) return;
    this.#backupDueAt = performance.now() + BACKUP_EVERY_MS;
    this.#queue.run(() => this.#backUp('rolling')).catch(this.#dependencies.onError);
  }

  /** Call it after a fault that an unsound row may have caused. Says whether it repaired any. */
  checkRows(): Promise<boolean> {
    if (!this.#isClosing && performance.now() >= this.#lastCheck.at + CHECK_EVERY_MS) {
      const checking = this.#queue.run(async () => this.#repair(await this.runJob('checkRows', this.#files)));
      const hasRepaired = checking.catch((error: unknown) => (this.#dependencies.onError(error), false));
      this.#lastCheck = { at: performance.now(), hasRepaired };
    }
    return this.#lastCheck.hasRepaired;
  }

  /** Makes a call, and makes it again if it failed over a row that has now been repaired. */
  async despiteDamage<Value>(call: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const result = await call();
    return !result.ok && STUMBLES.includes(result.error.code) && (await this.checkRows()) ? call() : result;
  }

  exportTo(target: string): Promise<void> {
    const { file } = this.#files;
    return this.#queue.run(() =>
      exporting(this.path, target, (partial) => this.runJob('copyChecked', { file, target, partial })),
    );
  }

  /** Checks a file, and keeps a copy of it for `restoreStaged`. */
  stage(source: string): Promise<StagedRestore | Unfit> {
    return this.#queue.run(() => this.runJob('stageRestore', { ...this.#files, source }));
  }

  /** Gives the backup of what was replaced. `leave` runs at the last moment before the rows change. */
  restoreStaged(leave: () => void): Promise<string> {
    return this.#queue.run(async () => {
      // If another program has locked the database, it shows now, while nothing has happened yet.
      this.database.exec('BEGIN IMMEDIATE; ROLLBACK');
      const backup = await this.#backUp('before-restore');
      leave();
      await this.runJob('replaceRows', this.#files);
      removeDatabase(this.#files.staged);
      this.backups.withdrawOffer();
      // Until there is a newer backup, damage would bring back what has just been replaced.
      [this.#backupDueAt, this.#changesBackedUp] = [0, -1];
      this.backUpIfDue();
      return backup;
    });
  }

  checkAtNextStart(): void {
    markForCheck(this.#files.file);
  }

  /** Waits for any copy that is being made, and backs up what has changed since. */
  async close(): Promise<void> {
    this.#isClosing = true;
    const finish = async (): Promise<void> => {
      removeDatabase(this.#files.staged);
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

  /** While closing there is nobody to tell, so the repair is left to the next start. */
  #repair(unsound: readonly UnsoundRow[]): boolean {
    if (unsound.length === 0) return false;
    if (this.#isClosing) this.checkAtNextStart();
    else for (const notice of repairRows(this.database, unsound)) this.#dependencies.notify(notice);
    // Where there was damage there may be more, so the next fault need not wait for its check.
    this.#lastCheck.at = -Infinity;
    return !this.#isClosing;
  }

  /** Backups are pruned only once a new one is known to be sound throughout. */
  async #backUp(reason: BackupReason): Promise<string> {
    const target = this.backups.nextFile(reason);
    for (let tries = 0; tries < MOST_BACKUP_TRIES; tries++) {
      const changes = this.#changes;
      const unsound = await this.runJob('backUp', { file: this.#files.file, target });
      if (unsound.length === 0) {
        this.#changesBackedUp = changes;
        this.backups.prune();
        return target;
      }
      if (!this.#repair(unsound)) break;
    }
    throw new Error('No backup was made, because the database has unsound rows.');
  }
}
