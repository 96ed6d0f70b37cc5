import { clipboard } from 'electron';
import type { Clipboard } from '../transfer/sharing.ts';

/** Electron's own is asynchronous from version 44, and not before. */
export const systemClipboard: Clipboard = {
  read: async () => clipboard.readText(),
  write: async (text) => clipboard.writeText(text),
};
