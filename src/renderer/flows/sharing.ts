// Games on their way out of the app as codes, and into it as whatever a person pastes, opens or drops.
import { Copy, Dices } from 'lucide-static';
import { excerpt, message, type Message } from '../../base/message.ts';
import type { SharedGame } from '../../core/codes.ts';
import { LARGEST_TEXT_BYTES, TOO_LARGE } from '../../core/transcripts/text.ts';
import { type GameId, games } from '../../games/registry.ts';
import { failure, type Result } from '../../base/result.ts';
import { attempt, bridge } from '../bridge.ts';
import { isDialogOpen } from '../components/dialog.ts';
import type { Action } from '../components/menu-button.ts';
import { showToast } from '../components/toast.ts';
import { isTyping, matchesAccelerator } from '../keys.ts';
import { login } from '../state/login.ts';
import { dismiss, notify } from '../state/notices.ts';
import { goTo, route } from '../state/route.ts';
import { t } from '../words.ts';
import { acceptUnranking } from './match-actions.ts';
import { screensActionFor } from './screen-commands.ts';

/** Copies a game with its moves, or only its deal. */
type Copier = (withMoves: boolean) => Promise<void>;

let lastRefusal: Message | null = null;

function dismissLastRefusal(): void {
  if (lastRefusal) dismiss(lastRefusal);
}

const confirmCopy = (withMoves: boolean): void =>
  showToast(t(withMoves ? 'sharing-copied-game' : 'sharing-copied-deal'));

export const copyMatch: Copier = async (withMoves) => {
  if ((await acceptUnranking('copy')) && (await attempt('copyMatch', { withMoves }))) confirmCopy(withMoves);
};

export async function copyGame(game: SharedGame, withMoves: boolean): Promise<void> {
  if (await attempt('copyGame', { game: withMoves ? game : { ...game, moves: [] } })) confirmCopy(withMoves);
}

export function copyActions(gameId: GameId, copier: Copier): Action[] {
  return [
    { label: t('sharing-copy-game'), picture: Copy, run: () => copier(true) },
    ...(games[gameId].isDealt ? [{ label: t('sharing-copy-deal'), picture: Dices, run: () => copier(false) }] : []),
  ];
}

function receive(read: Result<SharedGame | null>): void {
  dismissLastRefusal();
  if (!read.ok) notify((lastRefusal = message('sharing-not-opened', { why: read.error })));
  else if (read.value) goTo({ screen: 'review', game: read.value });
}

export const pasteGame = async (): Promise<void> => receive(await bridge.call('pasteGame'));
export const openGameFile = async (): Promise<void> => receive(await bridge.call('openGameFile'));

async function gameIn(dropped: DataTransfer): Promise<Result<SharedGame>> {
  const [file, ...others] = dropped.files;
  if (!file) return bridge.call('dropGame', { text: dropped.getData('text/plain') });
  if (others.length > 0) return failure('sharing-one-file-only');
  if (file.size > LARGEST_TEXT_BYTES) return TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? bridge.call('dropFile', { bytes: new Uint8Array(bytes) })
    : failure('file-unreadable', { name: excerpt(file.name) });
}

const takesGames = (): boolean => login.value.me !== null && !isDialogOpen();

function onCopyOrPaste(event: KeyboardEvent): void {
  if (isTyping() || isDialogOpen()) return;
  const copy = screensActionFor('copyGame');
  const copies = matchesAccelerator(event, 'CmdOrCtrl+C') && copy && !getSelection()?.toString();
  const pastes = matchesAccelerator(event, 'CmdOrCtrl+V') && takesGames();
  if (!copies && !pastes) return;
  event.preventDefault();
  if (event.repeat) return;
  if (copies) copy();
  else void pasteGame();
}

export function followSharing(): void {
  route.onChange(dismissLastRefusal);
  // These are not the menu's keys, because in a text field they have to mean the text.
  window.addEventListener('keydown', onCopyOrPaste);
  window.addEventListener('dragover', (event) => takesGames() && event.preventDefault());
  window.addEventListener('drop', (event) => {
    if (!takesGames() || !event.dataTransfer) return;
    event.preventDefault();
    void gameIn(event.dataTransfer).then(receive);
  });
}
