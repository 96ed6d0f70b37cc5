import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SharedGame } from '../../../features/sharing/codes.ts';
import { settleSetup } from '../../../features/play/new-record.ts';
import type { Choices } from '../../../games/game.ts';
import type { GameId } from '../../../games/registry.ts';
import { ok, type Result } from '../../../base/result.ts';
import { looks } from '../../boards/registry.ts';
import { showDialog } from '../../ui/dialog.ts';
import { ParlourElement } from '../../ui/element.ts';
import { gameTabs } from '../../ui/game-tabs.ts';
import { say, t } from '../../ui/words.ts';

/** A game at its start, on a fresh deal where there is one. */
export function freshGame(gameId: GameId, choices = looks[gameId].defaultChoices()): Result<SharedGame> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const setup = settleSetup(gameId, choices, seed);
  return setup.ok ? ok({ gameId, setup: setup.value, moves: [] }) : setup;
}

@customElement('parlour-new-board-form')
export class NewBoardForm extends ParlourElement {
  @property() gameId!: GameId;
  @property({ attribute: false }) answer!: (game: SharedGame | null) => void;
  @state() private picked: Partial<Record<GameId, Choices>> = {};

  override render(): TemplateResult {
    const { gameId } = this;
    const defaults = looks[gameId].defaultChoices();
    const choices = this.picked[gameId] ?? defaults;
    const onChange = (changed: Choices): void => void (this.picked = { ...this.picked, [gameId]: changed });
    const game = freshGame(gameId, choices);
    return html`
      <div class="stack">
        ${gameTabs(gameId, (chosen) => (this.gameId = chosen))}
        ${looks[gameId].setupFields?.({ choices, defaults, onChange }).common}
        <p class="error small" role="status" ?hidden=${game.ok}>${game.ok ? '' : say(game.error)}</p>
        <div class="row end">
          <button @click=${() => this.answer(null)}>${t('cancel')}</button>
          <button class="primary" ?disabled=${!game.ok} @click=${() => game.ok && this.answer(game.value)}>
            ${t('analysis-set-up')}
          </button>
        </div>
      </div>
    `;
  }
}

export const askForNewBoard = (gameId: GameId): Promise<SharedGame | null> =>
  showDialog<SharedGame>(
    t('analysis-new-board'),
    (answer) => html`<parlour-new-board-form .gameId=${gameId} .answer=${answer}></parlour-new-board-form>`,
  );
