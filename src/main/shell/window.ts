import { app, BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron';
import { join } from 'node:path';
import { ICON_FILE } from './identity.ts';
import { APP_ORIGIN } from './protocol.ts';
import { fitInside, readPlace, type WindowPlace, writePlace } from './window-place.ts';

/** The page's own background, shown until it has painted. */
const BACKGROUND = { light: '#f5f3ee', dark: '#15161b' };
const FIRST_SIZE = { width: 1200, height: 800 };
/** A page that crashes this often within a minute would only crash again. */
const MOST_RELOADS = 5;
const MINUTE_MS = 60_000;

export interface WindowOptions {
  readonly preload: string;
  readonly onFault: (fault: unknown) => void;
}

const backgroundColor = (): string => (nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light);

/** The last place, brought onto a display that is still there; or the middle of the main one. */
function boundsFor(place: WindowPlace | null): Rectangle {
  if (place) return fitInside(place, screen.getDisplayMatching(place).workArea);
  const area = screen.getPrimaryDisplay().workArea;
  const x = area.x + Math.round((area.width - FIRST_SIZE.width) / 2);
  const y = area.y + Math.round((area.height - FIRST_SIZE.height) / 2);
  return fitInside({ ...FIRST_SIZE, x, y }, area);
}

function reloadAfterCrashes(window: BrowserWindow, onFault: WindowOptions['onFault']): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    onFault(new Error(`The page ended: ${reason}.`));
    crashTimes = [...crashTimes.filter((time) => performance.now() - time < MINUTE_MS), performance.now()];
    // Reloading inside this event, while Chromium still clears up the old process, can crash main.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (crashTimes.length > MOST_RELOADS) window.close();
      else window.reload();
    });
  });
}

function openWindow({ preload, onFault }: WindowOptions): void {
  const placeFile = join(app.getPath('userData'), 'window.json');
  const place = readPlace(placeFile);
  const bounds = boundsFor(place);
  const window = new BrowserWindow({
    ...bounds,
    // The least size is the page's. The frame and the menu bar come on top of it.
    useContentSize: true,
    minWidth: 800,
    minHeight: 600,
    title: app.name,
    // Elsewhere the executable carries the icon, in every size.
    ...(process.platform === 'linux' && { icon: ICON_FILE }),
    backgroundColor: backgroundColor(),
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.setBounds(bounds);
  if (place?.isMaximized) window.maximize();
  window.loadURL(`${APP_ORIGIN}/index.html`).catch((fault: unknown) => window.isDestroyed() || onFault(fault));

  const repaint = (): void => window.setBackgroundColor(backgroundColor());
  nativeTheme.on('updated', repaint);
  reloadAfterCrashes(window, onFault);
  window.on('close', () => writePlace(placeFile, { ...window.getNormalBounds(), isMaximized: window.isMaximized() }));
  window.on('closed', () => nativeTheme.off('updated', repaint));
}

/** Brings the app's one window to the front, and opens it first if it is closed. */
export function showWindow(options: WindowOptions): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (!window) return openWindow(options);
  if (window.isMinimized()) window.restore();
  window.focus();
}
