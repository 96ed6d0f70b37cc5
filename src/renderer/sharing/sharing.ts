// Games on their way out of the app as codes.
import { html } from 'lit';
import { Copy, Dices, Share2 } from 'lucide-static';
import type { SharedGame } from '../../features/sharing/codes.ts';
import { type GameId, games } from '../../games/registry.ts';
import { attempt } from '../bridge.ts';
import { isDialogOpen, showDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icon.ts';
import type { Action } from '../ui/menu-button.ts';
import { showToast } from '../ui/toast.ts';
import { isTyping, matchesAccelerator } from '../ui/keys.ts';
import { t } from '../ui/words.ts';
import { screensActionFor } from '../shell/screen-commands.ts';

/** Copies a game with its moves, or only its deal. */
type Copier = (withMoves: boolean) => Promise<void>;

const confirmCopy = (withMoves: boolean): void =>
  showToast(t(withMoves ? 'sharing-copied-game' : 'sharing-copied-deal'));

export const copyMatch: Copier = async (withMoves) => {
  if (await attempt('copyMatch', { withMoves })) confirmCopy(withMoves);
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

/** One entry of a menu for all the ways out. */
export function shareAction(ways: readonly Action[]): Action {
  async function choose(): Promise<void> {
    const chosen = await showDialog<Action>(
      t('sharing-heading'),
      (answer) => html`
        ${ways.map((way) => html`<button @click=${() => answer(way)}>${icon(way.picture)} ${way.label}</button>`)}
        <button class="quiet" @click=${() => answer(null)}>${t('cancel')}</button>
      `,
    );
    chosen?.run();
  }
  return { label: t('sharing-share'), picture: Share2, run: choose };
}

function onCopy(event: KeyboardEvent): void {
  const copy = screensActionFor('copyGame');
  if (isTyping() || isDialogOpen() || !copy || !matchesAccelerator(event, 'CmdOrCtrl+C') || getSelection()?.toString())
    return;
  event.preventDefault();
  if (!event.repeat) copy();
}

/** This is not the menu's key, because in a text field it has to mean the text. */
export const followSharing = (): void => window.addEventListener('keydown', onCopy);
