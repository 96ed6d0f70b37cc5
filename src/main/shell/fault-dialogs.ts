// What the app does about faults that no call is waiting to hear of.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, shell } from 'electron';
import { spawn } from 'node:child_process';
import type { DataFolder } from '../data/data-folder.ts';
import type { Faults } from '../faults/faults.ts';
import { say, t } from './words.ts';

/** An AppImage's executable is gone once it quits. The variables may also be left over from some other AppImage. */
function ownProgram(): string {
  const { APPIMAGE, APPDIR } = process.env;
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath;
}

/**
 * Quits, and starts again. After Electron's own `relaunch` a process on Linux may gain no privileges,
 * so it could neither mount an AppImage nor run the sandbox's helper.
 */
function relaunch(): void {
  app.once('quit', () => {
    app.releaseSingleInstanceLock();
    spawn(ownProgram(), process.argv.slice(1), { detached: true, stdio: 'ignore' }).unref();
  });
  app.quit();
}

/** Left alone, Electron would show a stack trace for a fault in main, and say nothing of one in the page. */
export function catchStrayFaults(faults: Faults, onError: (error: unknown) => void): void {
  process.on('uncaughtException', onError);
  process.on('unhandledRejection', onError);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') faults.explain(`In the page: ${message} (${sourceId}:${lineNumber})`);
    });
  });
}

export async function refuseToStart(faults: Faults, fault: unknown): Promise<void> {
  const detail = `${say(faults.explain(fault))}\n\n${t('data-folder-is', { folder: app.getPath('userData') })}`;
  console.error(detail);
  await app.whenReady();
  // The window may be open, with nothing behind it. Without a listener, closing it would quit before the message shows.
  app.on('window-all-closed', () => {});
  for (const window of BrowserWindow.getAllWindows()) window.destroy();
  await dialog.showMessageBox({ type: 'error', title: app.name, message: t('cannot-start'), detail });
  app.exit(1);
}

/** The single-instance lock is a file, so a disk that takes no files looks like a Parlour that is already running. */
export function requireWritable(folder: string): void {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, 'Parlour');
  } finally {
    rmSync(probe, { force: true });
  }
}

/** The repair itself is the start-up's, where nothing holds the database open. */
export function restartOnDamage(faults: Faults, data: DataFolder): void {
  let isLeaving = false;
  app.on('will-quit', () => (isLeaving = true));

  async function restart(): Promise<void> {
    isLeaving = true;
    await dialog.showMessageBox({
      type: 'warning',
      title: app.name,
      message: t('damage-found'),
      detail: t('damage-restart-detail'),
      buttons: [t('damage-restart')],
    });
    relaunch();
  }

  faults.damage.add(() => {
    if (!isLeaving) void restart();
    try {
      data.checkAtNextStart();
    } catch (error) {
      faults.explain(error);
    }
  });
}

export async function openErrorLog({ logFile }: Faults): Promise<void> {
  if (!existsSync(logFile)) writeFileSync(logFile, 'Parlour notes its errors here, the newest last.\n\n');
  const problem = await shell.openPath(logFile);
  if (problem) shell.showItemInFolder(logFile);
}
