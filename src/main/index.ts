import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { message, type Message } from '../base/message.ts';
import { hasSimd } from '../games/search/load-kernel.ts';
import { english } from '../locales/english.ts';
import { languageOption } from '../locales/translations.ts';
import { range } from '../base/arrays.ts';
import { EngineWorker } from './workers/engine-worker.ts';
import { COACH_WORKERS, WorkerPool } from './workers/worker-pool.ts';
import { backupJobsOnThread } from './data/backups/jobs.ts';
import { DataFolder } from './data/backups/data-folder.ts';
import { Faults } from './faults/faults.ts';
import { LanguageChoice } from './settings/language.ts';
import { Timekeeper } from './play/timekeeper.ts';
import { createServices } from './services.ts';
import { surroundings } from './surroundings.ts';
import {
  catchStrayFaults,
  openErrorLog,
  refuseToStart,
  requireWritable,
  restartOnDamage,
} from './shell/fault-dialogs.ts';
import { nativeClipboard } from './shell/clipboard.ts';
import { createDispatch } from './shell/dispatch.ts';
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
import { Store } from './data/store.ts';
import { Thread } from './workers/thread.ts';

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

  const runBackupJob = backupJobsOnThread(inBundle('backup-worker.cjs'));
  const data = new DataFolder(folder, { runBackupJob, onError, notify });
  restartOnDamage(faults, data);
  faults.unexplained.add(() => void data.checkRows());
  const store = new Store(data.database);
  const timekeeper = new Timekeeper(() => performance.now());
  const newEngineWorker = (): EngineWorker => new EngineWorker(() => new Worker(inBundle('worker.cjs')), explainFault);
  const engineWorker = newEngineWorker();
  const coachWorker = new WorkerPool(range(COACH_WORKERS).map(newEngineWorker));
  const { accounts, session, analysisRunner, eveningHost, restores, handlers } = createServices({
    ...surroundings(fixed),
    store,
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
  const show = (): void =>
    showWindow({ preload: inBundle('preload.cjs'), onClosed: () => session.pause(), onFault: explainFault });

  serveBundle(inBundle('renderer'));
  // Whatever is saved follows from a call, or from a computer's move.
  openGateway((name, input) => data.despiteDamage(() => dispatch(name, input)).finally(() => data.backUpIfDue()));
  session.changes.add(() => data.backUpIfDue());
  inbox.passExportsTo((file) => restores.offer(file));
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
  accounts.changes.add(applyTheme);
  applyTheme();
  timekeeper.follow(session);
  show();

  pauseWhenPlayerLeaves(session, timekeeper);
  app.on('activate', show);
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit());
  app.on('will-quit', (event) => {
    // The last backup takes a moment, in which nothing may open a window again.
    event.preventDefault();
    app.off('activate', show);
    session.clear();
    analysisRunner.cancel();
    eveningHost.stop();
    engineWorker.stop();
    coachWorker.stop();
    void data.close().finally(() => app.exit());
  });
  // `npm run dev` says when the page has been rebuilt.
  if (!app.isPackaged) process.on('message', () => BrowserWindow.getAllWindows()[0]?.reload());
}
