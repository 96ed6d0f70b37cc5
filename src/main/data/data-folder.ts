import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import { Backups } from './backups.ts';
import { Cache } from './cache.ts';
import { openDatabase } from './database.ts';
import { Facts, TABLES, type DamagedRow } from './facts.ts';
import type { RunDataJob } from './jobs.ts';
import { mend } from './mending.ts';
import { mergeOwnCopy } from './news.ts';
import { checkMarkOf, prepareDatabase } from './start-up.ts';

const BACKUP_EVERY_MS = 10 * 60_000;

export interface DataFolderDependencies {
  readonly runDataJob: RunDataJob;
  readonly wallClock: () => number;
  /** Tells the user of a repair. */
  readonly notify: (notice: Message) => void;
  readonly onError: (error: unknown) => void;
}

/** The database as a file among others: opens it, keeps it sound, backs it up and copies it out. */
export class DataFolder {
  readonly path: string;
  readonly file: string;
  readonly facts: Facts;
  readonly cache: Cache;
  readonly backups: Backups;
  readonly runJob: RunDataJob;
  readonly #dependencies: DataFolderDependencies;
  readonly #backingUp = new SerialQueue();
  #hasChanged = false;
  #lastBackupAt = -Infinity;

  /** Throws a `Refusal` if the database is from a newer release. */
  constructor(path: string, dependencies: DataFolderDependencies) {
    this.path = path;
    this.file = join(path, 'parlour.db');
    this.cache = new Cache(join(path, 'cache.db'));
    this.backups = new Backups(path);
    this.runJob = dependencies.runDataJob;
    this.#dependencies = dependencies;

    const replacement = prepareDatabase(this.file, this.backups, dependencies.wallClock());
    const facts = (this.facts = new Facts(openDatabase(this.file), (rows) => this.#mend(rows)));
    if (replacement) dependencies.notify(replacement.notice);
    if (existsSync(checkMarkOf(this.file))) {
      this.#mend(facts.rowsThatFail((row, table) => table.parse(row)));
      rmSync(checkMarkOf(this.file));
    }
    if (replacement?.remains) mergeOwnCopy(facts, replacement.remains);
    this.#catchUpWithBackup();

    for (const name of TABLES) if (name !== 'computer') facts.table(name).changes.add(() => this.#afterChange());
    facts.games.changes.add((game) => game?.ending && this.#checkpoint());
    facts.passwords.changes.add(() => this.#checkpoint());
  }

  /** It holds no passwords. */
  exportTo(target: string): Promise<void> {
    return this.#copyTo(target, true);
  }

  checkAtNextStart(): void {
    writeFileSync(checkMarkOf(this.file), '');
  }

  /** Waits for any backup that is being made, and backs up what has changed since. */
  async close(): Promise<void> {
    await this.#backUp();
    this.cache.close();
    this.facts.database.close();
  }

  #mend(rows: readonly DamagedRow[]): void {
    const { notify, onError, wallClock } = this.#dependencies;
    try {
      for (const notice of mend(this.facts, rows, this.backups, wallClock())) notify(notice);
    } catch (error) {
      onError(error);
    }
  }

  /** A database is behind its newest backup when its write-ahead log has been lost, or swapped for a stale one. */
  #catchUpWithBackup(): void {
    const [newest, { lastBackup = Infinity }] = [this.backups.list().at(0), this.facts.notes];
    if (!newest || newest.serial <= lastBackup) return;
    if (mergeOwnCopy(this.facts, newest.file))
      this.#dependencies.notify(message('database-behind', { at: statSync(newest.file).mtimeMs }));
    this.facts.note({ lastBackup: newest.serial });
  }

  /** Moves the write-ahead log into the main file, so that losing the log loses nothing. A transaction ends first. */
  #checkpoint(): void {
    const { database } = this.facts;
    Promise.resolve()
      .then(() => database.open && database.pragma('wal_checkpoint(PASSIVE)'))
      .catch(this.#dependencies.onError);
  }

  /** No timer is involved, so an idle app does nothing. */
  #afterChange(): void {
    this.#hasChanged = true;
    const now = this.#dependencies.wallClock();
    if (Math.abs(now - this.#lastBackupAt) < BACKUP_EVERY_MS) return;
    this.#lastBackupAt = now;
    void this.#backUp();
  }

  /** Older backups go only once a new one is known to be sound throughout. */
  #backUp(): Promise<void> {
    const backUp = async (): Promise<void> => {
      if (!this.#hasChanged || !this.facts.database.open) return;
      const { file, serial } = this.backups.next('rolling', this.#dependencies.wallClock());
      this.facts.note({ lastBackup: serial });
      this.#hasChanged = false;
      await this.#copyTo(file, false);
      await this.backups.prune();
    };
    return this.#backingUp.run(backUp).catch((error: unknown) => {
      this.#hasChanged = true;
      this.#dependencies.onError(error);
    });
  }

  async #copyTo(target: string, isExport: boolean): Promise<void> {
    const copy = (): Promise<DamagedRow[]> => this.runJob('copyIfSound', { file: this.file, target, isExport });
    const damaged = await copy();
    // While the copy was being read, no checkpoint could finish.
    this.#checkpoint();
    if (damaged.length === 0) return;
    this.#mend(damaged);
    if ((await copy()).length > 0) throw new Error('No copy was made, because the database has damaged rows.');
  }
}
