import { app, session } from 'electron';
import { APP_ORIGIN } from './protocol.ts';

/** Takes from every page what a browser has and a game does not need. Must run before the app is ready. */
export function lockDown(): void {
  // Chromium's own services make requests that never pass `webRequest`.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', (created) => {
    // Even a window with spell checking off downloads a dictionary for each language in this list.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });

  app.once('ready', () => {
    const { defaultSession } = session;
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.on('will-download', (event) => event.preventDefault());
    defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
      answer({ cancel: !url.startsWith(`${APP_ORIGIN}/`) && !url.startsWith('devtools://') });
    });
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}
