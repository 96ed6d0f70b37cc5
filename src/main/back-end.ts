// All that stands behind the window: the data, the workers and the services, from their start to the app's end.
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { app, nativeTheme } from 'electron';
import { range } from '../base/arrays.ts';
import type { Message } from '../base/message.ts';
import { english } from '../locales/english.ts';
import { DataFolder } from './data/data-folder.ts';
import { dataJobsOnThreads } from './data/jobs.ts';
import type { Faults } from './faults/faults.ts';
import { Timekeeper } from './play/timekeeper.ts';
import { createServices } from './services.ts';
import type { LanguageChoice } from './settings/language.ts';
import { nativeClipboard } from './shell/clipboard.ts';
import { createDispatch } from './shell/dispatch.ts';
import { restartOnDamage } from './shell/fault-dialogs.ts';
import { nativeFileDialogs } from './shell/file-dialogs.ts';
import { openGateway, publish } from './shell/gateway.ts';
import { inBundle } from './shell/identity.ts';
import type { Inbox } from './shell/inbox.ts';
import { pauseWhenPlayerLeaves } from './shell/system-events.ts';
import type { Surroundings } from './surroundings.ts';
import { EngineWorker } from './workers/engine-worker.ts';
import { Thread } from './workers/thread.ts';
import { COACH_WORKERS, WorkerPool } from './workers/worker-pool.ts';

interface Shell {
  /** Of the user's data. */
  readonly folder: string;
  readonly around: Surroundings;
  readonly faults: Faults;
  readonly inbox: Inbox;
  readonly language: LanguageChoice;
  /** Opens the window, or brings it to the front. */
  readonly show: () => void;
}

export function startBackEnd({ folder, around, faults, inbox, language, show }: Shell): void {
  const explainFault = faults.explain;
  const notify = (notice: Message): void => inbox.notify(notice);
  const onError = (error: unknown): void => notify(explainFault(error));
  const runDataJob = dataJobsOnThreads(inBundle('data-worker.cjs'));
  const data = new DataFolder(folder, { ...around, runDataJob, onError, notify });
  restartOnDamage(faults, data);
  const timekeeper = new Timekeeper(() => performance.now(), setTimeout);
  const newEngineWorker = (): EngineWorker => new EngineWorker(() => new Worker(inBundle('worker.cjs')), explainFault);
  const engineWorker = newEngineWorker();
  const coachWorker = new WorkerPool(range(COACH_WORKERS).map(newEngineWorker));
  const { accounts, session, analysisRunner, eveningHost, imports, sharedFolder, handlers } = createServices({
    ...around,
    data,
    fileDialogs: nativeFileDialogs,
    engineWorker,
    coachWorker,
    clipboard: nativeClipboard,
    startReader: () => new Thread(new Worker(inBundle('reader-worker.cjs'))),
    inbox,
    notify,
    english,
    language,
    publish,
    now: () => timekeeper.now(),
    onError,
  });

  const dispatch = createDispatch(handlers, explainFault);
  const applyTheme = (): void => void (nativeTheme.themeSource = accounts.settings.theme);
  openGateway(dispatch);
  inbox.passExportsTo((file) => imports.offer(file));
  accounts.changes.add(applyTheme);
  applyTheme();
  timekeeper.follow(session);

  pauseWhenPlayerLeaves(session, timekeeper);
  void sharedFolder.sync();
  app.on('browser-window-focus', () => void sharedFolder.sync());
  app.on('browser-window-blur', () => void sharedFolder.sync());
  app.on('activate', show);
  app.on('window-all-closed', () => {
    session.pause();
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('will-quit', (event) => {
    // The last backup takes a moment, in which nothing may open a window again.
    event.preventDefault();
    app.off('activate', show);
    session.clear();
    analysisRunner.cancel();
    eveningHost.stop();
    engineWorker.stop();
    coachWorker.stop();
    void sharedFolder
      .close()
      .then(() => data.close())
      .finally(() => app.exit());
  });
}
