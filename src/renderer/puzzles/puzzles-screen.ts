import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Wrench } from 'lucide-static';
import type { Course, PuzzleProgress } from '../../features/puzzles/calls.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { ask } from '../bridge.ts';
import { progressBar, speechStyles } from '../coach/lessons/speech.ts';
import { examplePicture, themeCard, themeCardStyles } from '../learn/theme-cards.ts';
import { goTo } from '../shell/route.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { gameTabs } from '../ui/game-tabs.ts';
import { icon } from '../ui/icon.ts';
import { loadError } from '../ui/load-error.ts';
import { say, t } from '../ui/words.ts';

/** A game's decks of puzzles, and how far through them the user is. */
@customElement('parlour-puzzles')
export class PuzzlesScreen extends ParlourElement {
  static override styles = [commonStyles, speechStyles, themeCardStyles];

  @property({ attribute: false }) gameId?: GameId;
  @property({ attribute: false }) board?: string;

  readonly #decks = new Task(this, {
    task: async ([gameId]) => ({
      gameId,
      ...(await ask('getPuzzleProgress', { gameId })),
      ...(await ask('getCourse', { gameId })),
    }),
    args: () => [this.gameId ?? GAME_IDS[0]] as const,
  });

  override render(): TemplateResult {
    const { value, error } = this.#decks;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    return html`
      <div class="page">
        <header class="row spread">
          <h1>${t('puzzles-heading')}</h1>
          ${gameTabs(this.gameId ?? GAME_IDS[0], (chosen) => (this.gameId = chosen))}
        </header>
        ${value ? this.#content(value) : nothing}
      </div>
    `;
  }

  #content({ gameId, stock, mistakes, examples }: PuzzleProgress & Course & { gameId: GameId }): TemplateResult {
    const { variants } = games[gameId].ranking;
    // A choice of board is worth having only where a theme comes on more than one.
    const hasChoice = new Set(stock.map(({ theme }) => theme)).size < stock.length;
    const board = hasChoice ? (variants.find(({ id }) => id === this.board) ?? variants[0]).id : undefined;
    const boards = variants.map(({ id, name }) => ({ value: id, label: say(name) }));
    const cards = stock
      .filter((deck) => deck.board === (board ?? deck.board))
      .map(({ theme, solved, total, ...deck }) =>
        themeCard(
          examples.flatMap((each) =>
            each.theme === theme && each.board === deck.board ? examplePicture(each.example) : [],
          ),
          html`${t(`theme-${theme}`)} <span class="muted small figures">${solved}/${total}</span>`,
          progressBar(solved, total),
          () => goTo({ screen: 'puzzle', gameId, deck: theme, board }),
        ),
      );
    return html`
      <div class="row spread">
        ${board ? segments({ label: t('puzzles-board'), hidesLabel: true, options: boards, value: board, onChange: (chosen) => (this.board = chosen) }) : html`<span></span>`}
        <button
          class=${mistakes.due > 0 ? 'primary' : ''}
          @click=${() => goTo({ screen: 'puzzle', gameId, deck: 'mistakes' })}
        >
          ${icon(Wrench)} ${t('puzzles-deck-mistakes')}
          <span class="small figures">${t('puzzles-due-count', { count: mistakes.due })}</span>
        </button>
      </div>
      <div class="themes">${cards}</div>
    `;
  }
}
