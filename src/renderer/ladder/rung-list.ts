import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide-static';
import type { Climb } from '../../features/ladder/climb.ts';
import { RUNGS, strengthAt } from '../../games/ladder.ts';
import { nameOfComputer } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';
import { looks } from '../boards/registry.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { say, t } from '../ui/words.ts';
import { login } from '../accounts/login.ts';
import { practiceSwitch } from '../play/practice.ts';
import { playersOnRung, playRung, rungFace } from './play-rung.ts';

/** The twenty opponents of one game. Any of them can be chosen. */
@customElement('parlour-rung-list')
export class RungList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      /* Like a ladder, it starts at the bottom. */
      ol {
        display: flex;
        flex-wrap: wrap-reverse;
        gap: var(--space-2);
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li {
        flex: 1 0 17%;
      }
      button {
        --size: clamp(2rem, 5.5vh, 2.75rem);
        position: relative;
        justify-content: start;
        gap: 0.375rem;
        width: 100%;
        padding: var(--space-2) var(--space-1) var(--space-2) 0.375rem;
        font-size: var(--text-small);
        line-height: 1.25;
        text-align: start;
        white-space: nowrap;
      }
      .words {
        display: grid;
      }
      .figures {
        font-weight: 400;
      }
      .icon {
        position: absolute;
        inset: 2px auto auto 2px;
        padding: 2px;
        border-radius: 50%;
        background: var(--gold);
        color: var(--ink-dark);
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) climb!: Climb;
  @property({ attribute: false }) onChoose!: (rung: number) => void;

  constructor() {
    super();
    this.watch(login);
  }

  override render(): TemplateResult {
    const { gameId, climb } = this;
    return html`
      <div class="stack">
        <ol>
          ${RUNGS.map((rung) => html`<li>${this.#opponent(rung)}</li>`)}
        </ol>
        ${practiceSwitch({ gameId, players: playersOnRung(gameId, climb.next) })}
      </div>
    `;
  }

  #opponent(rung: number): TemplateResult {
    const { ladder } = games[this.gameId];
    const about = { name: nameOfComputer(strengthAt(ladder, rung)), rating: String(ladder.ratings[rung - 1]) };
    const isBeaten = this.climb.beaten.includes(rung);
    const isNext = rung === this.climb.next;
    return html`
      <button
        class=${isNext ? 'primary' : ''}
        aria-label=${t(isBeaten ? 'ladder-opponent-beaten' : 'ladder-opponent', about)}
        aria-current=${isNext ? 'step' : 'false'}
        ?autofocus=${isNext}
        @click=${() => this.onChoose(rung)}
      >
        ${rungFace(this.gameId, rung)} ${isBeaten ? icon(Check) : nothing}
        <span class="words">${say(about.name)} <span class="figures">${about.rating}</span></span>
      </button>
    `;
  }
}

/** Shows the whole ladder, and starts a game against the rung that is chosen. */
export async function showLadder(gameId: GameId, climb: Climb): Promise<void> {
  const rung = await showDialog<number>(
    t('ladder-title', { game: looks[gameId].title }),
    (give) => html`
      <p class="muted">${t('ladder-about')}</p>
      <parlour-rung-list .gameId=${gameId} .climb=${climb} .onChoose=${give}></parlour-rung-list>
      <div class="row end">
        <p class="muted small">${t('ladder-nearest', { rung: climb.nearest })}</p>
        <button @click=${() => give(null)}>${t('cancel')}</button>
      </div>
    `,
    { isWide: true },
  );
  if (rung !== null) await playRung(gameId, rung);
}
