import { mkdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseOlderUsers, PREDECESSOR } from '../../core/older-users.ts';
import { dayAt } from '../../core/progress/days.ts';
import { LARGEST_TEXT_BYTES } from '../../core/transcripts/text.ts';
import { Refusal, unwrap } from '../../base/result.ts';
import { isolated } from '../../games/words.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { dataCalls } from '../../shared/calls/data.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DailyBoard } from '../progress/daily-board.ts';
import type { Inbox } from '../shell/inbox.ts';
import type { Store } from '../store/store.ts';
import { requireFileWithin, requireOutside } from './chosen-files.ts';
import { COPY_EXTENSION, type Unfit } from '../backups/copies.ts';
import type { DataFolder } from '../backups/data-folder.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';
import { PendingImport } from './importing.ts';
import { contentsOf } from '../backups/restoring.ts';
import { gameRows, leaderboardRows, writeSpreadsheet } from './spreadsheets.ts';

const LARGEST_RESTORE_BYTES = 2 ** 30;

const EVERYTHING: FileKind = { name: 'Parlour data', extension: COPY_EXTENSION };
const SPREADSHEET: FileKind = { name: 'Spreadsheet (CSV)', extension: 'csv' };
const OLDER_USERS: FileKind = { name: `${PREDECESSOR.name} users`, extension: 'txt' };

const WHY_NOT_RESTORED: Readonly<Record<Unfit, string>> = {
  foreign: 'That is not an export or a backup from Parlour. Nothing has been changed.',
  newer: 'That file is from a newer release of Parlour. Install that release to restore it.',
  damaged: 'That file is damaged, so it cannot be restored. Nothing has been changed.',
};

interface Needs {
  readonly store: Store;
  readonly data: DataFolder;
  readonly fileDialogs: FileDialogs;
  readonly inbox: Inbox;
  readonly accounts: Accounts;
  readonly daily: DailyBoard;
}

type DataHandlers = Handlers<typeof dataCalls>;

function exportHandlers({
  store,
  data,
  fileDialogs,
  accounts,
  daily,
}: Needs): Pick<DataHandlers, 'exportEverything' | 'exportSpreadsheet'> {
  async function save(kind: FileKind, title: string, write: (target: string) => Promise<void>): Promise<string | null> {
    accounts.requireUserId();
    const target = await fileDialogs.chooseToSave(kind, `${title} ${dayAt(Date.now())}`);
    if (target === null) return null;
    requireOutside(data.path, target);
    await write(target);
    return basename(target);
  }

  return {
    exportEverything: () => save(EVERYTHING, 'Parlour', (target) => data.exportTo(target)),
    exportSpreadsheet: ({ sheet }) =>
      save(SPREADSHEET, `Parlour ${sheet}`, (target) =>
        writeSpreadsheet(
          target,
          sheet === 'games' ? gameRows(store, accounts.requireUserId()) : leaderboardRows(store, daily),
        ),
      ),
  };
}

function restoreHandlers({
  data,
  fileDialogs,
  inbox,
  accounts,
}: Needs): Pick<DataHandlers, 'previewRestore' | 'confirmRestore'> {
  let stagedName: string | null = null;
  accounts.leaving.add(() => (stagedName = null));

  /** On a new computer there is nobody to log in as, and nothing to lose. */
  function requireRestorer(): string {
    const { me, users, deletedUsers } = accounts.login;
    if (users.length + deletedUsers.length > 0) accounts.requireUserId();
    return me ? isolated(me.name) : 'You';
  }

  return {
    async previewRestore() {
      requireRestorer();
      const file = await fileDialogs.chooseToOpen(EVERYTHING);
      if (file === null) return null;
      stagedName = null;
      requireFileWithin(file, LARGEST_RESTORE_BYTES);
      const inFile = await data.stage(file);
      if (typeof inFile === 'string') throw new Refusal(WHY_NOT_RESTORED[inFile]);
      stagedName = basename(file);
      return { fileName: stagedName, inFile, present: contentsOf(data.database) };
    },

    // A password that is being checked meanwhile must not let anybody into the restored user of the same number.
    confirmRestore: () =>
      accounts.guard.queue.run(async () => {
        const [who, fileName] = [requireRestorer(), stagedName];
        if (fileName === null) throw new Refusal('Choose a file to restore first.');
        const backup = await data.restoreStaged(() => accounts.logOut());
        accounts.changes.tell();
        inbox.notify(`${who} restored “${fileName}”. What was here before is in the backup “${basename(backup)}”.`);
      }),
  };
}

function importHandlers({
  store,
  fileDialogs,
  accounts,
}: Needs): Pick<DataHandlers, 'previewImport' | 'unlockImport' | 'confirmImport'> {
  let pending: PendingImport | null = null;
  accounts.leaving.add(() => (pending = null));

  function requirePending(): PendingImport {
    accounts.requireUserId();
    if (!pending) throw new Refusal('Choose a file to import first.');
    return pending;
  }

  return {
    async previewImport() {
      accounts.requireUserId();
      const file = await fileDialogs.chooseToOpen(OLDER_USERS);
      if (file === null) return null;
      pending = null;
      requireFileWithin(file, LARGEST_TEXT_BYTES);
      pending = new PendingImport(store, unwrap(parseOlderUsers(readFileSync(file))), accounts.requireUserId());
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

export const dataHandlers = (needs: Needs): DataHandlers => ({
  ...exportHandlers(needs),
  ...restoreHandlers(needs),
  ...importHandlers(needs),
  listEarlierRecords: ({ gameId }) => needs.store.earlierRecords.list(gameId),
  getLastBackupTime: () => needs.data.backups.newestAt,
  showBackups() {
    needs.accounts.requireUserId();
    mkdirSync(needs.data.backups.folder, { recursive: true });
    return needs.fileDialogs.showFolder(needs.data.backups.folder);
  },
});
