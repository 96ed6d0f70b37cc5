import { mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { dayAt } from '../../base/days.ts';
import { message } from '../../base/message.ts';
import type { Handlers } from '../../features/call.ts';
import type { dataCalls } from '../../features/transfer/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DataFolder } from '../data/data-folder.ts';
import { requireOutside, type FileDialogs, type FileKind } from './file-dialogs.ts';
import { EVERYTHING } from './imports.ts';
import type { SharedFolder } from './shared-folder.ts';
import { gameRows, householdRows, leaderboardRows, writeSpreadsheet, type SheetSources } from './spreadsheets.ts';
import { lastImportIn } from './undoing.ts';

const SPREADSHEET: FileKind = { name: message('file-kind-spreadsheet'), extension: 'csv' };

interface DataDependencies extends SheetSources {
  readonly data: DataFolder;
  readonly sharedFolder: SharedFolder;
  readonly fileDialogs: FileDialogs;
  readonly accounts: Accounts;
}

export function dataHandlers(dependencies: DataDependencies): Handlers<typeof dataCalls> {
  const { data, sharedFolder, fileDialogs, accounts, wallClock } = dependencies;

  async function save(
    kind: FileKind,
    content: 'everything' | 'games' | 'leaderboards' | 'household',
    write: (target: string) => Promise<void>,
  ): Promise<string | null> {
    accounts.requireUserId();
    const target = await fileDialogs.chooseToSave(kind, message(`file-name-${content}`, { day: dayAt(wallClock()) }));
    if (target === null) return null;
    requireOutside(data.path, dirname(target));
    await write(target);
    return basename(target);
  }

  return {
    getDataStatus: () => ({
      lastBackupAt: data.backups.newestAt,
      lastImport: lastImportIn(data.facts, wallClock()),
      sharedFolder: sharedFolder.status,
    }),

    showBackups() {
      accounts.requireUserId();
      mkdirSync(data.backups.folder, { recursive: true });
      return fileDialogs.showFolder(data.backups.folder);
    },

    async chooseSharedFolder() {
      accounts.requireUserId();
      const folder = await fileDialogs.chooseFolder();
      if (folder === null) return;
      requireOutside(data.path, folder);
      sharedFolder.use(folder);
    },

    stopSharing() {
      accounts.requireUserId();
      sharedFolder.use(undefined);
    },

    exportEverything: () => save(EVERYTHING, 'everything', (target) => data.exportTo(target)),

    exportSpreadsheet: ({ sheet }) =>
      save(SPREADSHEET, sheet, (target) => {
        const rowsOf = { games: gameRows, leaderboards: leaderboardRows, household: householdRows }[sheet];
        return writeSpreadsheet(target, rowsOf(dependencies, accounts.requireUserId()));
      }),
  };
}
