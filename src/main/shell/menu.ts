import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { type Command, COMMANDS } from '../../shared/commands.ts';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

export function installMenu(send: (command: Command) => void, openErrorLog: () => void): void {
  const isMac = process.platform === 'darwin';
  const item = (command: Command): Item => {
    const { label, keys }: { label: string; keys?: string } = COMMANDS[command];
    return { id: command, label, accelerator: keys, click: () => send(command) };
  };
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);

  const template: Item[] = [
    ...onMac({
      label: app.name,
      submenu: [
        { role: 'about' },
        SEPARATOR,
        item('settings'),
        SEPARATOR,
        { role: 'services' },
        SEPARATOR,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        SEPARATOR,
        { role: 'quit' },
      ],
    }),
    {
      label: '&Game',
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
        ...elsewhere(item('settings'), SEPARATOR, { role: 'quit' }),
        ...onMac(SEPARATOR, { role: 'close' }),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('undo'),
        item('redo'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        item('learn'),
        item('showKeys'),
        SEPARATOR,
        { id: 'errorLog', label: 'Open Error Log', click: openErrorLog },
        ...elsewhere(SEPARATOR, { role: 'about' }),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
