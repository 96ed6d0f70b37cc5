import { GAME_IDS } from '../../games/registry.ts';
import { type Command, COMMANDS, KEYED_COMMANDS } from '../../features/shell/commands.ts';
import { attempt } from '../bridge.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { showKeys } from './key-list.ts';
import { isTyping, matchesAccelerator, onPlainKey } from '../ui/keys.ts';
import { login } from '../accounts/login.ts';
import { match } from '../play/match.ts';
import { goTo, route } from './route.ts';
import { analyseMatch, askForHint } from '../coach/hints.ts';
import { redo, resign, togglePause, undo } from '../play/match-actions.ts';
import { openGameFile, pasteGame } from '../game-files/opening.ts';
import { screensActionFor } from './screen-commands.ts';

const inGame = (action: () => Promise<void>) => (): unknown => route.value.screen === 'game' && action();
const loggedIn = (action: () => unknown) => (): unknown => login.value.me && action();

/** Null for a command that only a screen can answer. */
const actions: Readonly<Record<Command, (() => unknown) | null>> = {
  newGame: loggedIn(() => goTo({ screen: 'setup', gameId: match.value?.gameId ?? GAME_IDS[0] })),
  undo: inGame(undo),
  redo: inGame(redo),
  pause: inGame(togglePause),
  hint: inGame(askForHint),
  resign: inGame(resign),
  openGame: loggedIn(openGameFile),
  copyGame: null,
  pasteGame: loggedIn(pasteGame),
  analysis: loggedIn(() => (route.value.screen === 'game' ? analyseMatch() : goTo({ screen: 'analysis' }))),
  switchUser: () => attempt('logOut'),
  settings: loggedIn(() => goTo({ screen: 'settings' })),
  learn: loggedIn(() => goTo({ screen: 'learn', gameId: match.value?.gameId })),
  showKeys,
};

export function runCommand(command: Command): void {
  // In a text field these two mean the text, and on macOS the menu is their only way there.
  if (isTyping() && (command === 'undo' || command === 'redo')) document.execCommand(command);
  else if (!isDialogOpen()) (screensActionFor(command) ?? actions[command])?.();
}

function onShortcut(event: KeyboardEvent): void {
  const pressed = KEYED_COMMANDS.find((each) => matchesAccelerator(event, COMMANDS[each].keys));
  const command = matchesAccelerator(event, 'CmdOrCtrl+Y') ? 'redo' : pressed;
  if (!command || isTyping()) return;
  // Taking the key here keeps it from the menu, which would act on every repeat of a held key.
  event.preventDefault();
  if (!event.repeat) runCommand(command);
}

export function followCommands(): void {
  window.addEventListener('keydown', onShortcut);
  onPlainKey(({ key }) => {
    if (key === '?') runCommand('showKeys');
    return key === '?';
  });
}
