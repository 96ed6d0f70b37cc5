import { app } from 'electron';
import { spawn } from 'node:child_process';

/** An AppImage's executable is gone once it quits. The variables may also be left over from some other AppImage. */
function ownProgram(): string {
  const { APPIMAGE, APPDIR } = process.env;
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath;
}

/**
 * Quits, and starts again. After Electron's own `relaunch` a process on Linux may gain no privileges,
 * so it could neither mount an AppImage nor run the sandbox's helper.
 */
export function relaunch(): void {
  app.once('quit', () => {
    app.releaseSingleInstanceLock();
    spawn(ownProgram(), process.argv.slice(1), { detached: true, stdio: 'ignore' }).unref();
  });
  app.quit();
}
