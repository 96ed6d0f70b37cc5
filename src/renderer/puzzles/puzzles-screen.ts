import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Wrench } from 'lucide-static';
import type { Deck } from '../../features/puzzles/puzzles.ts';
import { type Grade, GRADES } from '../../games/puzzles.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { DeckProgress } from '../../features/puzzles/calls.ts';
import { ask } from '../bridge.ts';
import { showcasePicture } from '../ui/board-picture.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { loadError } from '../ui/load-error.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';

function gradeButton(gameId: GameId, deck: Grade, { solved, total }: DeckProgress): TemplateResult {
  return html`
    <button class="grade" @click=${() => goTo({ screen: 'puzzle', gameId, deck })}>
      ${t(`puzzles-grade-${deck}`)}
      <span class="muted small figures">${t('puzzles-progress', { solved, total })}</span>
      <span class="bar" ${cssVariables({ '--share': `${(100 * solved) / total}%` })}></span>
    </button>
  `;
}

function mistakesButton(gameId: GameId, { due }: DeckProgress): TemplateResult {
  return html`
    <button class=${due > 0 ? 'primary' : ''} @click=${() => goTo({ screen: 'puzzle', gameId, deck: 'mistakes' })}>
      <span class="name">${icon(Wrench)} ${t('puzzles-deck-mistakes')}</span>
      <span class="small figures ${due > 0 ? '' : 'muted'}">${t('puzzles-due-count', { count: due })}</span>
    </button>
  `;
}

function gameDecks(gameId: GameId, decks: Readonly<Record<Deck, DeckProgress>>): TemplateResult {
  const name = say(games[gameId].name);
  const stocked = GRADES.filter((grade) => decks[grade].total > 0);
  return html`
    <section class="card stack" aria-label=${name}>
      <div class="picture">${showcasePicture(gameId, name)}</div>
      <h2>${name}</h2>
      ${stocked.map((grade) => gradeButton(gameId, grade, decks[grade]))} ${mistakesButton(gameId, decks.mistakes)}
    </section>
  `;
}

/** Every game's decks of puzzles, and how far through them the user is. */
@customElement('parlour-puzzles')
export class PuzzlesScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(12.5rem, 1fr));
        gap: var(--space-4);
      }
      section.stack {
        gap: var(--space-2);
        container-type: inline-size;
      }
      .picture {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        height: min(100cqw, 24vh);
        min-height: 6rem;
        margin-bottom: var(--space-1);
      }
      button {
        flex-wrap: wrap;
        justify-content: space-between;
        gap: var(--space-1);
        min-height: 2.875rem;
        padding: var(--space-2) var(--space-3);
        white-space: nowrap;
      }

      .name {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      .bar {
        width: 100%;
        height: 0.25rem;
        border-radius: 1rem;
        background: linear-gradient(to right, var(--accent) var(--share), var(--surface) 0);
      }
      @container (width < 13rem) {
        button {
          padding-inline: var(--space-2);
        }
        .icon {
          display: none;
        }
      }
    `,
  ];

  readonly #progress = new Task(this, {
    task: () => Promise.all(GAME_IDS.map((gameId) => ask('getPuzzleProgress', { gameId }))),
    args: () => [],
  });

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#progress;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    if (!value) return nothing;
    return html`
      <div class="page">
        <header>
          <h1>${t('puzzles-heading')}</h1>
          <p class="muted">${t('puzzles-introduction')}</p>
        </header>
        <div class="grid">${GAME_IDS.map((gameId, index) => gameDecks(gameId, value[index]))}</div>
      </div>
    `;
  }
}
