import { join } from 'node:path';
import { app, BrowserWindow, dialog, shell, type FileFilter } from 'electron';
import { refusal } from '../../base/result.ts';
import type { FileDialogs, FileKind } from '../transfer/file-dialogs.ts';
import { say, t } from './words.ts';

const filtersFor = ({ name, extension, otherExtensions = [] }: FileKind): FileFilter[] => [
  { name: say(name), extensions: [extension, ...otherExtensions] },
  { name: t('file-kind-all'), extensions: ['*'] },
];

const owner = (): BrowserWindow => BrowserWindow.getAllWindows()[0];

/** Windows has none to give if the folder has gone, as after a stale redirect to OneDrive. */
function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    return undefined;
  }
}

export const nativeFileDialogs: FileDialogs = {
  async chooseToOpen(kind) {
    const options = { defaultPath: documentsFolder(), filters: filtersFor(kind) };
    const { filePaths } = await dialog.showOpenDialog(owner(), { ...options, properties: ['openFile'] });
    return filePaths.at(0) ?? null;
  },

  async chooseToSave(kind, suggestedName) {
    const { canceled, filePath } = await dialog.showSaveDialog(owner(), {
      defaultPath: join(documentsFolder() ?? '', `${say(suggestedName)}.${kind.extension}`),
      filters: filtersFor(kind),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  },

  async chooseFolder() {
    const { filePaths } = await dialog.showOpenDialog(owner(), {
      defaultPath: documentsFolder(),
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths.at(0) ?? null;
  },

  async showFolder(folder) {
    if (await shell.openPath(folder)) throw refusal('folder-not-opened', { folder });
  },
};
