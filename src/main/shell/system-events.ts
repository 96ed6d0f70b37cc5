// What the app does as the computer is locked, sleeps or shuts down. Each system tells of these in its own way.
import { app, powerMonitor } from 'electron';
import type { MatchSession } from '../play/match-session.ts';
import type { Timekeeper } from '../play/timekeeper.ts';

/** Linux sends no `lock-screen`, so it is asked, for as long as a game runs. A screen saver counts as a lock. */
function watchForLock(session: MatchSession, timekeeper: Timekeeper): void {
  let wasLocked = false;
  timekeeper.beats.add(() => {
    const isLocked = powerMonitor.getSystemIdleState(1) === 'locked';
    if (isLocked && !wasLocked) session.pause();
    wasLocked = isLocked;
  });
}

export function pauseWhenPlayerLeaves(session: MatchSession, timekeeper: Timekeeper): void {
  powerMonitor.on('suspend', () => session.pause());
  powerMonitor.on('lock-screen', () => session.pause());
  if (process.platform === 'linux') watchForLock(session, timekeeper);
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
