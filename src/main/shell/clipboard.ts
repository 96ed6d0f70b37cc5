import electron, { BrowserWindow, clipboard, type NativeImage } from 'electron';
import type { Clipboard } from '../sharing/handlers.ts';
import { say } from './words.ts';

/** Electron's clipboard is asynchronous from version 44, and takes pictures in another way than before. */
const older = clipboard as { writeImage?(image: NativeImage): void };

export const nativeClipboard: Clipboard = {
  read: async () => clipboard.readText(),
  write: async (text) => clipboard.writeText(text),
  writeMessage: async (said) => clipboard.writeText(say(said)),

  async writePicture({ x, y, width, height }) {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const zoomed = (length: number): number => Math.round(length * webContents.getZoomFactor());
    const image = await webContents.capturePage({
      x: zoomed(x),
      y: zoomed(y),
      width: zoomed(width),
      height: zoomed(height),
    });
    if (older.writeImage) return older.writeImage(image);
    return clipboard.write([new electron.ClipboardItem({ 'image/png': new Blob([new Uint8Array(image.toPNG())]) })]);
  },
};
