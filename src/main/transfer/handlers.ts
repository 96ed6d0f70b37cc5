import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import { message } from '../../base/message.ts';
import { PREDECESSOR } from '../../features/transfer/older-users.ts';
import { dayAt } from '../../base/days.ts';
import { LARGEST_TEXT_BYTES } from '../../features/game-files/text.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { dataCalls } from '../../features/transfer/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { requireFileWithin, requireOutside } from './chosen-files.ts';
import type { DataFolder } from '../data/backups/data-folder.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';
import { PendingImport } from './importing.ts';
import { EVERYTHING } from './restores.ts';
import {
  gameRows,
  householdRows,
  leaderboardRows,
  type SheetSources,
  withBreaths,
  writeSpreadsheet,
} from './spreadsheets.ts';
import { writeWhole } from './write-whole.ts';

const SPREADSHEET: FileKind = { name: message('file-kind-spreadsheet'), extension: 'csv' };
const OLDER_USERS: FileKind = {
  name: message('file-kind-older-users', { program: PREDECESSOR.name }),
  extension: 'txt',
};

interface DataDependencies extends SheetSources {
  readonly data: DataFolder;
  readonly fileDialogs: FileDialogs;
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
      save(SPREADSHEET, sheet, (target) => {
        const rows =
          sheet === 'games'
            ? gameRows(dependencies, accounts.requireUserId())
            : withBreaths({ leaderboards: leaderboardRows, household: householdRows }[sheet](dependencies));
        return writeWhole(data.path, target, (file) => writeSpreadsheet(file, rows));
      }),
  };
}

function importHandlers({
  data,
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
      const read = unwrap(await data.runJob('readOlderUsers', { file }));
      pending = new PendingImport(store, read, accounts.requireUserId());
      return pending.preview();
    },

    async unlockImport({ userId, password }) {
      const unlocking = requirePending();
      await accounts.guard.withCredential(userId, { password }, () => unlocking.unlock(userId));
      return unlocking.preview();
    },

    async confirmImport() {
      const confirmed = requirePending();
      pending = null;
      const changed = await accounts.guard.queue.run(() => confirmed.apply());
      accounts.changes.tell();
      return changed;
    },
  };
}

export const dataHandlers = (dependencies: DataDependencies): DataHandlers => ({
  ...exportHandlers(dependencies),
  ...importHandlers(dependencies),
  listEarlierRecords: ({ gameId }) => dependencies.store.earlierRecords.list(gameId),
  getLastBackupTime: () => dependencies.data.backups.newestAt,
  showBackups() {
    dependencies.accounts.requireUserId();
    mkdirSync(dependencies.data.backups.folder, { recursive: true });
    return dependencies.fileDialogs.showFolder(dependencies.data.backups.folder);
  },
});
