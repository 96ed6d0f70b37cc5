// What the app does as the computer is locked, sleeps or shuts down. Each system tells of these in its own way.
import { app, powerMonitor } from 'electron';

const LOCK_CHECK_MS = 2000;

/** Linux sends no `lock-screen`, but it answers when asked. A screen saver counts as a lock. */
function watchForLock(onLocked: () => void): void {
  let wasLocked = false;
  setInterval(() => {
    const isLocked = powerMonitor.getSystemIdleState(1) === 'locked';
    if (isLocked && !wasLocked) onLocked();
    wasLocked = isLocked;
  }, LOCK_CHECK_MS);
}

export function whenPlayerLeaves(listener: () => void): void {
  powerMonitor.on('suspend', listener);
  powerMonitor.on('lock-screen', listener);
  if (process.platform === 'linux') watchForLock(listener);
}

/** Windows would end the app with no `will-quit`, and so with no last backup. It is asked to wait for that. */
export function quitBeforeShutdown(): void {
  app.on('browser-window-created', (_event, window) =>
    window.on('query-session-end', (event) => {
      event.preventDefault();
      app.quit();
    }),
  );
}
