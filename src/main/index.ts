import { app, BrowserWindow, Menu } from 'electron';
import { message, type Message } from '../base/message.ts';
import { hasSimd } from '../games/search/load-kernel.ts';
import { english } from '../locales/english.ts';
import { languageOption } from '../locales/translations.ts';
import { Faults } from './faults/faults.ts';
import { LanguageChoice } from './settings/language.ts';
import { catchStrayFaults, openErrorLog, refuseToStart, requireWritable } from './shell/fault-dialogs.ts';
import { publish } from './shell/gateway.ts';
import { inBundle, introduceApp } from './shell/identity.ts';
import { Inbox } from './shell/inbox.ts';
import { lockDown } from './shell/lockdown.ts';
import { installMenu } from './shell/menu.ts';
import { registerScheme, serveBundle } from './shell/protocol.ts';
import { hasSandboxOrLeave } from './shell/sandbox.ts';
import { claimSingleInstance } from './shell/single-instance.ts';
import { quitBeforeShutdown } from './shell/system-events.ts';
import { showWindow } from './shell/window.ts';
import { speak } from './shell/words.ts';
import { surroundings } from './surroundings.ts';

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
  speak(language.inUse);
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
  // The page's process starts while the rest loads. That import is bundled as a `require`, so no call can come first.
  show();
  const { startBackEnd } = await import('./back-end.ts');
  startBackEnd({ folder, around: surroundings(fixed), faults, inbox, language, show });

  // `npm run dev` says when the page has been rebuilt.
  if (!app.isPackaged) process.on('message', () => BrowserWindow.getAllWindows()[0]?.reload());
}
