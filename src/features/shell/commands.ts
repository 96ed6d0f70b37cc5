/** What the menus and their keys can ask of the window. `keys` is an Electron accelerator, and the label is the message `command-NAME`. */
export const COMMANDS = {
  newGame: { keys: 'CmdOrCtrl+N' },
  undo: { keys: 'CmdOrCtrl+Z' },
  redo: { keys: 'CmdOrCtrl+Shift+Z' },
  pause: { keys: 'CmdOrCtrl+P' },
  hint: {},
  resign: {},
  openGame: { keys: 'CmdOrCtrl+O' },
  copyGame: {},
  pasteGame: {},
  analysis: {},
  switchUser: {},
  settings: { keys: 'CmdOrCtrl+,' },
  learn: { keys: 'F1' },
  showKeys: {},
} as const satisfies Record<string, { keys?: string }>;

export type Command = keyof typeof COMMANDS;

type KeyedCommand = { [Name in Command]: (typeof COMMANDS)[Name] extends { keys: string } ? Name : never }[Command];

export const KEYED_COMMANDS = (Object.keys(COMMANDS) as Command[]).filter(
  (command): command is KeyedCommand => 'keys' in COMMANDS[command],
);
