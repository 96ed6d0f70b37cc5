import { basename } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { restoreCalls, RestorePreview } from '../../features/transfer/calls.ts';
import type { Publish } from '../../features/contract.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { COPY_EXTENSION } from '../data/backups/copies.ts';
import type { DataFolder } from '../data/backups/data-folder.ts';
import { requireFileWithin } from './chosen-files.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';

const LARGEST_RESTORE_BYTES = 2 ** 30;

export const EVERYTHING: FileKind = { name: message('file-kind-everything'), extension: COPY_EXTENSION };

interface RestoreDependencies {
  readonly data: DataFolder;
  readonly accounts: Accounts;
  readonly fileDialogs: FileDialogs;
  readonly notify: (notice: Message) => void;
  readonly publish: Publish;
}

/** A file's way from being chosen, through its preview, to taking the place of everything. */
export class Restores {
  readonly handlers: Handlers<typeof restoreCalls> = {
    previewRestore: () => this.#previewChosen(),
    previewOfferedRestore: () => this.#previewOffered(),
    declineBackupAhead: () => this.#declineBackupAhead(),
    // A password that is being checked meanwhile must not let anybody into the restored user of the same number.
    confirmRestore: () => this.#dependencies.accounts.guard.queue.run(() => this.#confirm()),
  };

  readonly #dependencies: RestoreDependencies;
  #offeredFile: string | null;
  #stagedName: string | null = null;

  constructor(dependencies: RestoreDependencies) {
    this.#dependencies = dependencies;
    this.#offeredFile = dependencies.data.backups.onOffer;
    dependencies.accounts.leaving.add(() => (this.#stagedName = null));
  }

  /** Has the window preview a restore of `file`, as soon as somebody who may restore is there. */
  offer(file: string): void {
    this.#offeredFile = file;
    if (!this.#mayRestore) this.#dependencies.notify(message('restore-needs-login', { file: basename(file) }));
    this.#dependencies.publish('restoreOffered', null);
  }

  /** On a new computer there is nobody to log in as, and nothing to lose. */
  get #mayRestore(): boolean {
    const { me, users, deletedUsers } = this.#dependencies.accounts.login;
    return me !== null || users.length + deletedUsers.length === 0;
  }

  async #previewChosen(): Promise<RestorePreview | null> {
    if (!this.#mayRestore) throw refusal('not-logged-in');
    const file = await this.#dependencies.fileDialogs.chooseToOpen(EVERYTHING);
    return file === null ? null : this.#preview(file);
  }

  async #previewOffered(): Promise<RestorePreview | null> {
    const file = this.#offeredFile;
    if (file === null || !this.#mayRestore) return null;
    this.#offeredFile = null;
    return this.#preview(file);
  }

  async #preview(file: string): Promise<RestorePreview> {
    this.#stagedName = null;
    requireFileWithin(file, LARGEST_RESTORE_BYTES);
    const staged = await this.#dependencies.data.stage(file);
    this.#stagedName = typeof staged === 'string' ? null : basename(file);
    if (typeof staged === 'string') throw refusal(`restore-file-${staged}`);
    return { fileName: basename(file), isAhead: file === this.#dependencies.data.backups.onOffer, ...staged };
  }

  #declineBackupAhead(): void {
    if (!this.#mayRestore) throw refusal('not-logged-in');
    this.#dependencies.data.backups.withdrawOffer();
  }

  async #confirm(): Promise<void> {
    const { accounts, data, notify } = this.#dependencies;
    const [who, file] = [accounts.login.me, this.#stagedName];
    if (!this.#mayRestore) throw refusal('not-logged-in');
    if (file === null) throw refusal('nothing-to-restore');
    const backup = basename(await data.restoreStaged(() => accounts.logOut()));
    accounts.changes.tell();
    notify(
      who
        ? message('restored-by-user', { name: who.name, file, backup })
        : message('restored-by-you', { file, backup }),
    );
  }
}
