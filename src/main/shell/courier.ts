import { app, BrowserWindow, clipboard, dialog, type OpenDialogOptions } from 'electron';
import type { Courier } from '../coach/sharing.ts';

export const courier: Courier = {
  readClipboard: async () => clipboard.readText(),
  writeClipboard: async (text) => clipboard.writeText(text),

  async chooseGameFile() {
    const options: OpenDialogOptions = {
      title: 'Open a game',
      defaultPath: app.getPath('documents'),
      properties: ['openFile'],
      filters: [
        { name: 'Games', extensions: ['txt', 'pgn', 'ggf'] },
        { name: 'All files', extensions: ['*'] },
      ],
    };
    const window = BrowserWindow.getAllWindows().at(0);
    const { filePaths } = await (window ? dialog.showOpenDialog(window, options) : dialog.showOpenDialog(options));
    return filePaths.at(0) ?? null;
  },
};
