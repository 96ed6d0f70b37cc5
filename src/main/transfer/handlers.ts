import { mkdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { parseOlderUsers, PREDECESSOR } from '../../core/older-users.ts';
import { dayAt } from '../../core/progress/days.ts';
import { LARGEST_TEXT_BYTES } from '../../core/transcripts/text.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { User } from '../../shared/calls/accounts.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { dataCalls } from '../../shared/calls/data.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { requireFileWithin, requireOutside } from './chosen-files.ts';
import { COPY_EXTENSION } from '../backups/copies.ts';
import type { DataFolder } from '../backups/data-folder.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';
import { PendingImport } from './importing.ts';
import { contentsOf } from '../backups/restoring.ts';
import { gameRows, householdRows, leaderboardRows, type SheetSources, writeSpreadsheet } from './spreadsheets.ts';

const LARGEST_RESTORE_BYTES = 2 ** 30;

const EVERYTHING: FileKind = { name: message('file-kind-everything'), extension: COPY_EXTENSION };
const SPREADSHEET: FileKind = { name: message('file-kind-spreadsheet'), extension: 'csv' };
const OLDER_USERS: FileKind = {
  name: message('file-kind-older-users', { program: PREDECESSOR.name }),
  extension: 'txt',
};

interface DataDependencies extends SheetSources {
  readonly data: DataFolder;
  readonly fileDialogs: FileDialogs;
  readonly notify: (notice: Message) => void;
  readonly accounts: Accounts;
}

type DataHandlers = Handlers<typeof dataCalls>;

function exportHandlers(dependencies: DataDependencies): Pick<DataHandlers, 'exportEverything' | 'exportSpreadsheet'> {
  const { data, fileDialogs, accounts } = dependencies;

  async function save(
    kind: FileKind,
    content: 'everything' | 'games' | 'leaderboards' | 'household',
    write: (target: string) => Promise<void>,
  ): Promise<string | null> {
    accounts.requireUserId();
    const target = await fileDialogs.chooseToSave(kind, message(`file-name-${content}`, { day: dayAt(Date.now()) }));
    if (target === null) return null;
    requireOutside(data.path, target);
    await write(target);
    return basename(target);
  }

  return {
    exportEverything: () => save(EVERYTHING, 'everything', (target) => data.exportTo(target)),
    exportSpreadsheet: ({ sheet }) =>
      save(SPREADSHEET, sheet, (target) =>
        writeSpreadsheet(
          target,
          sheet === 'games'
            ? gameRows(dependencies, accounts.requireUserId())
            : { leaderboards: leaderboardRows, household: householdRows }[sheet](dependencies),
        ),
      ),
  };
}

function restoreHandlers({
  data,
  fileDialogs,
  notify,
  accounts,
}: DataDependencies): Pick<DataHandlers, 'previewRestore' | 'confirmRestore'> {
  let stagedName: string | null = null;
  accounts.leaving.add(() => (stagedName = null));

  /** On a new computer there is nobody to log in as, and nothing to lose. */
  function requireRestorer(): User | null {
    const { me, users, deletedUsers } = accounts.login;
    if (users.length + deletedUsers.length > 0) accounts.requireUserId();
    return me;
  }

  return {
    async previewRestore() {
      requireRestorer();
      const file = await fileDialogs.chooseToOpen(EVERYTHING);
      if (file === null) return null;
      stagedName = null;
      requireFileWithin(file, LARGEST_RESTORE_BYTES);
      const inFile = await data.stage(file);
      if (typeof inFile === 'string') throw refusal(`restore-file-${inFile}`);
      stagedName = basename(file);
      return { fileName: stagedName, inFile, present: contentsOf(data.database) };
    },

    // A password that is being checked meanwhile must not let anybody into the restored user of the same number.
    confirmRestore: () =>
      accounts.guard.queue.run(async () => {
        const [who, fileName] = [requireRestorer(), stagedName];
        if (fileName === null) throw refusal('nothing-to-restore');
        const backup = await data.restoreStaged(() => accounts.logOut());
        accounts.changes.tell();
        const files = { file: fileName, backup: basename(backup) };
        notify(who ? message('restored-by-user', { name: who.name, ...files }) : message('restored-by-you', files));
      }),
  };
}

function importHandlers({
  store,
  fileDialogs,
  accounts,
}: DataDependencies): Pick<DataHandlers, 'previewImport' | 'unlockImport' | 'confirmImport'> {
  let pending: PendingImport | null = null;
  accounts.leaving.add(() => (pending = null));

  function requirePending(): PendingImport {
    accounts.requireUserId();
    if (!pending) throw refusal('nothing-to-import');
    return pending;
  }

  return {
    async previewImport() {
      accounts.requireUserId();
      const file = await fileDialogs.chooseToOpen(OLDER_USERS);
      if (file === null) return null;
      pending = null;
      requireFileWithin(file, LARGEST_TEXT_BYTES);
      const { decodeText } = await import('../../core/transcripts/decode.ts');
      const text = unwrap(decodeText(readFileSync(file)));
      pending = new PendingImport(store, unwrap(parseOlderUsers(text)), accounts.requireUserId());
      return pending.preview;
    },

    async unlockImport({ userId, password }) {
      const unlocking = requirePending();
      await accounts.guard.withCredential(userId, { password }, () => unlocking.unlock(userId));
      return unlocking.preview;
    },

    confirmImport() {
      const changed = requirePending().apply();
      pending = null;
      accounts.changes.tell();
      return changed;
    },
  };
}

export const dataHandlers = (dependencies: DataDependencies): DataHandlers => ({
  ...exportHandlers(dependencies),
  ...restoreHandlers(dependencies),
  ...importHandlers(dependencies),
  listEarlierRecords: ({ gameId }) => dependencies.store.earlierRecords.list(gameId),
  getLastBackupTime: () => dependencies.data.backups.newestAt,
  showBackups() {
    dependencies.accounts.requireUserId();
    mkdirSync(dependencies.data.backups.folder, { recursive: true });
    return dependencies.fileDialogs.showFolder(dependencies.data.backups.folder);
  },
});
