// Whatever a person pastes, opens or drops: a game, a file of many, or a picture of a board.
import { excerpt, message, type Message } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { type AnnotatedGame, mainGameOf } from '../../features/studies/annotated-game.ts';
import {
  DROP_TOO_LARGE,
  MOST_CARRIED_BYTES,
  MOST_DROPPED_FILES,
  type Opened,
  withinPasteLimit,
} from '../../features/game-files/calls.ts';
import { LONGEST_LETTER } from '../../features/correspondence/calls.ts';
import { holdsLetter } from '../../features/correspondence/letter.ts';
import { bridge } from '../bridge.ts';
import { openLetter } from '../correspondence/letters.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { askWhichReading } from './reading-question.ts';
import { showReadingProgress } from './reading-progress.ts';
import { isTyping } from '../ui/keys.ts';
import { login } from '../accounts/login.ts';
import { dismiss, showRefusal } from '../ui/notices.ts';
import { goTo, type Route, route } from '../shell/route.ts';

/** A drop or a menu's command is no click or key press, and so would leave this in view. */
let lastRefusal: Message | null = null;

function dismissLastRefusal(): void {
  if (lastRefusal) dismiss(lastRefusal);
  lastRefusal = null;
}

function refuse(why: Message): void {
  dismissLastRefusal();
  showRefusal((lastRefusal = message('sharing-not-opened', { why })));
}

/** `back` is where the game was chosen. */
export const showGame = (game: AnnotatedGame, back?: Route): void =>
  goTo({ screen: 'review', game: mainGameOf(game), annotated: game, back });

async function showPicture(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const { takeScreenshot } = await import('./screenshot-screen.ts');
  const taken = await takeScreenshot(bytes);
  if (taken.ok) goTo({ screen: 'screenshot' });
  else refuse(taken.error);
}

async function receive(reply: Promise<Result<Opened | null>>): Promise<void> {
  const read = await reply;
  showReadingProgress(null);
  if (!read.ok) return refuse(read.error);
  const opened = read.value;
  if (opened?.kind === 'game') showGame(opened.game);
  else if (opened?.kind === 'list') goTo({ screen: 'file', fileName: opened.fileName, search: '', page: 0 });
  else if (opened?.kind === 'letter') await openLetter(opened.text);
  else if (opened?.kind === 'picture') await showPicture(opened.bytes);
  else if (opened) {
    const index = await askWhichReading(opened.readings);
    if (index !== null) await receive(bridge.call('chooseReading', { index }));
  }
}

export const pasteGame = (): Promise<void> => receive(bridge.call('pasteGame'));
export const openGameFile = (): Promise<void> => receive(bridge.call('openGameFile'));
export const openHandedFile = (): Promise<void> => receive(bridge.call('openHandedFile'));

async function readFiles(dropped: readonly File[]): Promise<Result<Opened | null>> {
  if (dropped.length > MOST_DROPPED_FILES) return failure('sharing-one-file-only');
  if (dropped.reduce((sum, { size }) => sum + size, 0) > MOST_CARRIED_BYTES) return DROP_TOO_LARGE;
  const files = [];
  for (const file of dropped) {
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return failure('file-unreadable', { name: excerpt(file.name) });
    files.push({ name: file.name, bytes: new Uint8Array(buffer) });
  }
  const isPicture = dropped.length === 1 && dropped[0].type.startsWith('image/');
  return isPicture ? ok({ kind: 'picture', bytes: files[0].bytes }) : bridge.call('dropFiles', { files });
}

/** Main would refuse it too, but only after taking it in. */
async function readText(text: string): Promise<Result<Opened | null>> {
  const checked = withinPasteLimit(text);
  return checked.ok ? bridge.call('dropGame', { text }) : checked;
}

const takesGames = (): boolean => login.value.me !== null && !isDialogOpen();

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  // No field wants a letter, and it may be for somebody who is not logged in yet.
  if (!isDialogOpen() && text.length <= LONGEST_LETTER && holdsLetter(text)) {
    event.preventDefault();
    return void openLetter(text);
  }
  if (isTyping() || !takesGames()) return;
  event.preventDefault();
  const files = Array.from(event.clipboardData?.files ?? []);
  // An office program copies a picture of the text along with it.
  const isText = files.length === 0 || (event.clipboardData?.types.includes('text/html') && text);
  void (isText ? pasteGame() : receive(readFiles(files)));
}

function onDrop(event: DragEvent): void {
  if (!takesGames() || !event.dataTransfer) return;
  event.preventDefault();
  const [files, text] = [Array.from(event.dataTransfer.files), event.dataTransfer.getData('text/plain')];
  void receive(files.length > 0 ? readFiles(files) : readText(text));
}

export function followOpening(): void {
  route.onChange(dismissLastRefusal);
  bridge.on('readingProgressed', showReadingProgress);
  window.addEventListener('paste', onPaste);
  window.addEventListener('dragover', (event) => takesGames() && event.preventDefault());
  window.addEventListener('drop', onDrop);
}
