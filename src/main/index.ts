import { app, BrowserWindow, nativeTheme, powerMonitor } from 'electron';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Thinker } from './ai/thinker.ts';
import { explainFault } from './faults.ts';
import { Timekeeper } from './play/timekeeper.ts';
import { createServices } from './services.ts';
import { courier } from './shell/courier.ts';
import { createDispatch } from './shell/dispatch.ts';
import { openGateway, publish } from './shell/gateway.ts';
import { Inbox } from './shell/inbox.ts';
import { lockDown } from './shell/lockdown.ts';
import { installMenu } from './shell/menu.ts';
import { registerScheme, serveBundle } from './shell/protocol.ts';
import { claimSingleInstance } from './shell/single-instance.ts';
import { showWindow } from './shell/window.ts';
import { openDatabase } from './store/database.ts';
import { Store } from './store/store.ts';

const inBundle = (name: string): string => join(import.meta.dirname, name);

export async function runApp(args: readonly string[]): Promise<void> {
  const inbox = new Inbox(publish);
  const isFirst = claimSingleInstance(args, (handedOver) => {
    inbox.receiveArguments(handedOver);
    app.emit('activate');
  });
  if (!isFirst) return app.quit();
  inbox.receiveArguments(args);
  registerScheme();
  lockDown();
  await app.whenReady();

  const store = new Store(openDatabase(join(app.getPath('userData'), 'parlour.db')));
  const timekeeper = new Timekeeper(() => performance.now());
  const newThinker = (): Thinker => new Thinker(() => new Worker(inBundle('worker.cjs')), explainFault);
  const [thinker, coachThinker] = [newThinker(), newThinker()];
  const { accounts, table, analyst, handlers } = createServices({
    store,
    thinker,
    coachThinker,
    courier,
    inbox,
    publish,
    now: () => timekeeper.now(),
    onError: (error) => inbox.notify(explainFault(error)),
  });

  const applyTheme = (): void => void (nativeTheme.themeSource = accounts.settings.theme);
  const show = (): void =>
    showWindow({ preload: inBundle('preload.cjs'), onClosed: () => table.pause(), onFault: explainFault });

  serveBundle(inBundle('renderer'));
  openGateway(createDispatch(handlers, explainFault));
  installMenu((command) => publish('command', command));
  accounts.changes.add(applyTheme);
  applyTheme();
  timekeeper.follow(table);
  show();

  powerMonitor.on('suspend', () => table.pause());
  powerMonitor.on('lock-screen', () => table.pause());
  app.on('activate', show);
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit());
  app.on('will-quit', () => {
    table.clear();
    analyst.cancel();
    thinker.stop();
    coachThinker.stop();
    store.close();
  });
  // `npm run dev` says when the page has been rebuilt.
  if (!app.isPackaged) process.on('message', () => BrowserWindow.getAllWindows()[0]?.reload());
}
