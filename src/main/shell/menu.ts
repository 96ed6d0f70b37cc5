import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MessageCode } from '../../base/message.ts';
import { type Command, COMMANDS } from '../../features/shell/commands.ts';
import { t } from './words.ts';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

type RoleOf<Code> = Code extends `menu-role-${infer Name}` ? Name : never;

/** An item that Electron acts on by itself. Its own labels are English only. */
const role = (name: RoleOf<MessageCode>): Item => ({
  role: name,
  label: t(`menu-role-${name}`, { platform: process.platform }),
});

/** The roles' own keys leave out the keypad, and the plus key without Shift. */
const OTHER_ZOOM_KEYS = (
  [
    ['zoomIn', '='],
    ['zoomIn', 'numadd'],
    ['zoomOut', 'numsub'],
    ['resetZoom', 'num0'],
  ] as const
).map(([name, key]): Item => ({ role: name, accelerator: `CmdOrCtrl+${key}`, visible: false }));

export function installMenu(send: (command: Command) => void, openErrorLog: () => void): void {
  const isMac = process.platform === 'darwin';
  const item = (command: Command): Item => {
    const { keys }: { keys?: string } = COMMANDS[command];
    return { id: command, label: t(`command-${command}`), accelerator: keys, click: () => send(command) };
  };
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);

  const template: Item[] = [
    ...onMac({
      label: app.name,
      submenu: [
        role('about'),
        SEPARATOR,
        item('settings'),
        SEPARATOR,
        role('services'),
        SEPARATOR,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        SEPARATOR,
        role('quit'),
      ],
    }),
    {
      label: t('menu-game'),
      submenu: [
        item('newGame'),
        item('pause'),
        item('hint'),
        item('resign'),
        SEPARATOR,
        item('openGame'),
        item('copyGame'),
        item('pasteGame'),
        item('analysis'),
        SEPARATOR,
        item('switchUser'),
        ...elsewhere(item('settings'), SEPARATOR, role('quit')),
        ...onMac(SEPARATOR, role('close')),
      ],
    },
    {
      label: t('menu-edit'),
      submenu: [item('undo'), item('redo'), SEPARATOR, role('cut'), role('copy'), role('paste'), role('selectAll')],
    },
    {
      label: t('menu-view'),
      submenu: [
        role('resetZoom'),
        role('zoomIn'),
        role('zoomOut'),
        ...OTHER_ZOOM_KEYS,
        SEPARATOR,
        role('togglefullscreen'),
      ],
    },
    ...onMac({ ...role('windowMenu'), submenu: [role('minimize'), role('zoom'), SEPARATOR, role('front')] }),
    {
      ...role('help'),
      submenu: [
        item('learn'),
        item('showKeys'),
        SEPARATOR,
        { id: 'errorLog', label: t('menu-error-log'), click: openErrorLog },
        ...elsewhere(SEPARATOR, role('about')),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
