import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import { range } from '../base/arrays.ts';
import { message, type Message } from '../base/message.ts';
import { hasSimd } from '../games/search/load-kernel.ts';
import { english } from '../locales/english.ts';
import { languageOption } from '../locales/translations.ts';
import { DataFolder } from './data/data-folder.ts';
import { dataJobsOnThreads } from './data/jobs.ts';
import { Faults } from './faults/faults.ts';
import { Timekeeper } from './play/timekeeper.ts';
import { createServices } from './services.ts';
import { LanguageChoice } from './settings/language.ts';
import { nativeClipboard } from './shell/clipboard.ts';
import { createDispatch } from './shell/dispatch.ts';
import {
  catchStrayFaults,
  openErrorLog,
  refuseToStart,
  requireWritable,
  restartOnDamage,
} from './shell/fault-dialogs.ts';
import { nativeFileDialogs } from './shell/file-dialogs.ts';
import { openGateway, publish } from './shell/gateway.ts';
import { introduceApp } from './shell/identity.ts';
import { Inbox } from './shell/inbox.ts';
import { lockDown } from './shell/lockdown.ts';
import { installMenu } from './shell/menu.ts';
import { registerScheme, serveBundle } from './shell/protocol.ts';
import { hasSandboxOrLeave } from './shell/sandbox.ts';
import { claimSingleInstance } from './shell/single-instance.ts';
import { pauseWhenPlayerLeaves, quitBeforeShutdown } from './shell/system-events.ts';
import { showWindow } from './shell/window.ts';
import { speak } from './shell/words.ts';
import { surroundings } from './surroundings.ts';
import { EngineWorker } from './workers/engine-worker.ts';
import { Thread } from './workers/thread.ts';
import { COACH_WORKERS, WorkerPool } from './workers/worker-pool.ts';

const inBundle = (name: string): string => join(import.meta.dirname, name);

export function runApp(args: readonly string[]): Promise<void> {
  const folder = app.getPath('userData');
  const faults = new Faults(folder, english);
  return start(args, folder, faults).catch((fault: unknown) => refuseToStart(faults, fault));
}

async function start(args: readonly string[], folder: string, faults: Faults): Promise<void> {
  const inbox = new Inbox(publish);
  const explainFault = faults.explain;
  const notify = (notice: Message): void => inbox.notify(notice);
  const onError = (error: unknown): void => notify(explainFault(error));
  catchStrayFaults(faults, onError);
  const fixed = app.isPackaged ? {} : process.env;
  const language = new LanguageChoice(
    folder,
    fixed.PARLOUR_TEST_LOCALE?.split(',') ?? app.getPreferredSystemLanguages(),
    fixed.PARLOUR_TEST_LOCALE?.split('-')[1] ?? app.getLocaleCountryCode(),
  );
  language.changes.add(speak);
  speak(language.speech);
  const receiveArguments = (given: readonly string[], directory: string): void => {
    const named = languageOption(given);
    if (!named.ok) notify(named.error);
    else if (named.value) language.overrule(named.value);
    inbox.receiveArguments(given, directory);
  };
  const isFirst = claimSingleInstance(args, (handedOver, directory) => {
    receiveArguments(handedOver, directory);
    app.emit('activate');
  });
  if (!isFirst) {
    requireWritable(folder);
    return app.quit();
  }
  receiveArguments(args, process.cwd());
  // Or Electron would build a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null);
  registerScheme();
  lockDown();
  quitBeforeShutdown();
  await app.whenReady();
  if (!(await hasSandboxOrLeave(folder))) return app.quit();
  if (!hasSimd) notify(message('processor-too-old'));

  const show = (): void => showWindow({ preload: inBundle('preload.cjs'), onFault: explainFault });
  const putUpWords = (): void => {
    introduceApp();
    installMenu(
      (command) => {
        // On macOS the menus outlive the window.
        show();
        inbox.command(command);
      },
      () => void openErrorLog(faults),
    );
  };
  language.changes.add(putUpWords);
  putUpWords();
  serveBundle(inBundle('renderer'));
  // The page's process starts while the database opens. Nothing below awaits, so the page cannot call too soon.
  show();

  const around = surroundings(fixed);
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
  // `npm run dev` says when the page has been rebuilt.
  if (!app.isPackaged) process.on('message', () => BrowserWindow.getAllWindows()[0]?.reload());
}
