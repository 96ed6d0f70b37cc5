import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import { GAME_IDS } from '../../../games/registry.ts';
import { counted } from '../../../games/words.ts';
import type { UnfinishedGame } from '../../../shared/calls/play.ts';
import { ask } from '../../bridge.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import { resumeGame } from '../../flows/start-game.ts';
import { named } from '../../format.ts';
import { login } from '../../state/login.ts';
import './game-card.ts';

function resumeButton(game: UnfinishedGame): TemplateResult {
  const others = game.seats.filter(({ player }) => player.kind !== 'user' || player.userId !== login.value.me?.id);
  const first = others.length > 1 ? html`${named(others[0].name)} against` : 'Against';
  return html`
    <button class="card resume" @click=${() => resumeGame(game)}>
      ${icon(Play)}
      <span class="clipped">
        <strong>Resume ${game.name}</strong>
        <span class="muted small clipped"
          >${first} ${named(others[others.length - 1].name)} · ${counted(game.moveCount, 'move')}</span
        >
      </span>
    </button>
  `;
}

@customElement('parlour-home')
export class HomeScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(max(12.5rem, 30%), 1fr));
        gap: var(--space-4);
      }
      .resume {
        justify-content: start;
        gap: var(--space-3);
        padding: var(--space-3);
        border-color: var(--accent);
        font-weight: 400;
        text-align: start;
      }
      .resume:hover {
        background: var(--accent-wash);
      }
      .resume .icon {
        padding: var(--space-2);
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
      }
      .resume span span {
        display: block;
      }
    `,
  ];

  readonly #unfinished = new Task(this, { task: () => ask('listUnfinished'), args: () => [] });

  override render(): TemplateResult | typeof nothing {
    // Waiting for the list keeps the cards from jumping under the pointer when it comes.
    if (!this.#unfinished.value && !this.#unfinished.error) return nothing;
    const unfinished = this.#unfinished.value ?? [];
    return html`
      <div class="page">
        <h1 class="clipped">Hello, ${named(login.value.me?.name ?? '')}</h1>
        <div class="grid" ?hidden=${unfinished.length === 0}>${unfinished.map(resumeButton)}</div>
        <div class="grid">${GAME_IDS.map((id) => html`<parlour-game-card .gameId=${id}></parlour-game-card>`)}</div>
      </div>
    `;
  }
}
