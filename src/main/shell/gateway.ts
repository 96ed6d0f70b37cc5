import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { failure } from '../../base/result.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from '../../features/channels.ts';
import type { Publish } from '../../features/contract.ts';
import type { Dispatch } from './dispatch.ts';
import { APP_ORIGIN } from './protocol.ts';

function isFromOurPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.origin === APP_ORIGIN && senderFrame.parent === null;
}

/** Opens the one door from the window into main. */
export function openGateway(dispatch: Dispatch): void {
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, input: unknown) =>
    isFromOurPage(event) ? dispatch(name, input) : failure('foreign-caller'),
  );
}

export const publish: Publish = (name, news) => {
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(`${EVENT_CHANNEL}:${name}`, news);
  }
};
