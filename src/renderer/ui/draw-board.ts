// Where boards meet the rest of the page: they know nothing of the log-in, so its settings are handed in here.
import { html, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { GameState } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Settings } from '../../features/settings/settings.ts';
import type { BoardView, Performer } from '../boards/look.ts';
import { looks } from '../boards/registry.ts';
import { animate, paced, showBriefly } from './motion.ts';
import { playTune } from './sounds.ts';
import { changeSettings, login, settings } from '../accounts/login.ts';

const performer: Performer = { animate, paced, showBriefly, playTune };

/** Draws again whenever the settings change, so that the screen around it need not watch them. */
class WithSettings extends AsyncDirective {
  #draw!: (settings: Settings) => unknown;
  #stopWatching?: () => void;

  render(draw: (settings: Settings) => unknown): unknown {
    this.#draw = draw;
    if (this.isConnected && !this.#stopWatching) this.reconnected();
    return draw(settings());
  }

  protected override reconnected(): void {
    this.#stopWatching = login.onChange(() => this.setValue(this.#draw(settings())));
  }

  protected override disconnected(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}

const withSettings = directive(WithSettings);

/** Fills the box that it is put in, which must have a size of its own. */
export const drawBoard = (gameId: GameId, view: BoardView): TemplateResult =>
  html`${withSettings((current) => looks[gameId].board(view, { settings: current, performer }))}`;

/** The game's own controls for the panel beside its board, if it has any. */
export const boardPanel = (gameId: GameId, state: GameState): TemplateResult =>
  html`${withSettings((current) => looks[gameId].panel?.(state, current, (change) => void changeSettings(change)))}`;
