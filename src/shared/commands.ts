/** What the menus and their keys can ask of the window. `keys` is an Electron accelerator. */
export const COMMANDS = {
  newGame: { label: 'New Game', keys: 'CmdOrCtrl+N' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  pause: { label: 'Pause or Resume', keys: 'CmdOrCtrl+P' },
  hint: { label: 'Hint' },
  resign: { label: 'Resign…' },
  openGame: { label: 'Open Game…', keys: 'CmdOrCtrl+O' },
  copyGame: { label: 'Copy Game' },
  pasteGame: { label: 'Paste Game' },
  analysis: { label: 'Analysis Board' },
  switchUser: { label: 'Switch User' },
  settings: { label: 'Settings…', keys: 'CmdOrCtrl+,' },
  learn: { label: 'How to Play', keys: 'F1' },
  showKeys: { label: 'Keyboard Shortcuts' },
} as const satisfies Record<string, { label: string; keys?: string }>;

export type Command = keyof typeof COMMANDS;
