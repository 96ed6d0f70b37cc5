import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import { characterAt, nameAt, titleAt, titledName } from '../../features/ladder/cast.ts';
import { type Climb, LADDER_STARS } from '../../features/ladder/climb.ts';
import { RUNGS, TOP_RUNG } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import { login } from '../accounts/login.ts';
import { looks } from '../boards/registry.ts';
import { ask } from '../bridge.ts';
import { practiceSwitch } from '../play/practice.ts';
import '../ui/avatar.ts';
import { backButton } from '../ui/back-button.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { star, starRow, starStyles } from '../ui/stars.ts';
import { say, t } from '../ui/words.ts';
import { playersOnRung, playRung } from './play-rung.ts';

const COLUMNS = 5;
const ROWS = TOP_RUNG / COLUMNS;

/** The path winds up from the bottom left. */
function placeOf(rung: number): { column: number; row: number } {
  const [flight, step] = [Math.floor((rung - 1) / COLUMNS), (rung - 1) % COLUMNS];
  return { column: flight % 2 === 0 ? step + 1 : COLUMNS - step, row: ROWS - flight };
}

/** Through the middle of each face, which is above the middle of its place. It bends round the names at each end. */
function roadTo(last: number): string {
  const legs = RUNGS.slice(0, last).map((rung) => {
    const { column, row } = placeOf(rung);
    const [x, y] = [column - 0.5, row - 0.66];
    if (rung === 1) return `M${x} ${y}`;
    if (rung % COLUMNS !== 1) return `H${x}`;
    const bend = x + (column === 1 ? -0.75 : 0.75);
    return `C${bend} ${y + 1} ${bend} ${y} ${x} ${y}`;
  });
  return legs.join('');
}

/** The twenty opponents of one game, on a path. None is locked. */
@customElement('parlour-ladder')
export class LadderScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    starStyles,
    css`
      .page {
        --page-width: 76rem;
        gap: var(--space-3);
        padding-block: clamp(var(--space-3), 3vh, var(--space-6));
      }
      h1 {
        flex: 1;
      }
      .columns {
        display: grid;
        grid-template-columns: minmax(0, 1fr) clamp(14.5rem, 26%, 19rem);
        align-items: center;
        gap: var(--space-4);
      }
      .path {
        position: relative;
        margin-inline: 2.5%;
        container-type: inline-size;
      }
      .road {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .road path {
        fill: none;
        stroke: var(--raised-hover);
        stroke-width: 0.75rem;
        vector-effect: non-scaling-stroke;
      }
      .road .climbed {
        stroke: var(--gold);
      }
      ol {
        display: grid;
        grid-template: repeat(${ROWS}, 1fr) / repeat(${COLUMNS}, minmax(0, 1fr));
        height: clamp(27rem, 100vh - 9rem, 46rem);
        padding: 0;
        list-style: none;
      }
      li {
        position: relative;
        grid-area: var(--row) / var(--column);
      }
      ol button,
      ol button:hover:enabled {
        --size: clamp(2.75rem, min(12cqw, 10.5vh), 5.5rem);
        position: absolute;
        inset: calc(34% - var(--size) / 2) 0 auto;
        flex-direction: column;
        gap: 0;
        padding: 0;
        background: none;
        font-size: var(--text-small);
        line-height: 1.3;
      }
      ol parlour-avatar {
        margin-bottom: 0.375rem;
      }
      ol button:hover parlour-avatar {
        scale: 1.08;
      }
      [aria-pressed='true'] parlour-avatar {
        --ring: var(--accent);
      }
      ol .me {
        --size: clamp(1.5rem, 5cqw, 2.25rem);
        position: absolute;
        inset: -0.5rem auto auto 8%;
      }
      .title {
        padding: 0 var(--space-2);
        border-radius: 1rem;
        background: var(--accent-wash);
        color: var(--accent);
        font-size: 0.75rem;
        font-weight: 650;
      }
      section.stack {
        gap: clamp(var(--space-2), 1.8vh, var(--space-4));
      }
      .who {
        --size: clamp(4rem, 30vh - 7rem, 9rem);
        display: grid;
        justify-items: center;
        gap: var(--space-1);
        text-align: center;
      }
      .who p {
        min-height: 2lh;
        text-wrap: balance;
      }
      ul {
        padding: 0;
      }
      ul li {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      @media (width < 760px) {
        .columns {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) chosen: number | undefined;

  readonly #climb = new Task(this, { task: ([gameId]) => ask('getClimb', { gameId }), args: () => [this.gameId] });

  constructor() {
    super();
    this.watch(login);
  }

  override render(): TemplateResult | typeof nothing {
    const { value: climb, error } = this.#climb;
    if (!climb) return error ? loadAlert(error, 'page') : nothing;
    const shown = this.chosen ?? climb.next;
    return html`
      <div class="page">
        <header class="row">
          ${backButton(t('back'), { screen: 'home' })}
          <h1>${t('ladder-title', { game: looks[this.gameId].title })}</h1>
        </header>
        <div class="columns">
          <div class="path">
            <svg class="road" aria-hidden="true" viewBox="0 0 ${COLUMNS} ${ROWS}" preserveAspectRatio="none">
              <path d=${roadTo(TOP_RUNG)} />
              <path class="climbed" d=${roadTo(climb.next)} />
            </svg>
            <ol>
              ${RUNGS.map((rung) => this.#stop(rung, climb, rung === shown))}
            </ol>
          </div>
          ${this.#card(shown, climb)}
        </div>
      </div>
    `;
  }

  #stop(rung: number, { next, stars }: Climb, isShown: boolean): TemplateResult {
    const { column, row } = placeOf(rung);
    const won = stars[rung - 1].length;
    const title = titleAt(this.gameId, rung);
    return html`
      <li ${cssVariables({ '--column': column, '--row': row })}>
        <button
          aria-pressed=${isShown}
          aria-current=${rung === next ? 'step' : 'false'}
          @click=${() => (this.chosen = rung)}
        >
          <parlour-avatar .face=${characterAt(rung)}></parlour-avatar>
          ${rung === next ? html`<parlour-avatar class="me" .face=${login.value.me?.avatar ?? 'guest'}></parlour-avatar>` : nothing}
          ${say(nameAt(rung))} ${won > 0 ? starRow(won) : nothing}
          ${title ? html`<span class="title">${say(title)}</span>` : nothing}
        </button>
      </li>
    `;
  }

  #card(rung: number, { stars }: Climb): TemplateResult {
    const { gameId } = this;
    const character = characterAt(rung);
    const goal = (each: (typeof LADDER_STARS)[number]): TemplateResult => {
      const isWon = stars[rung - 1].includes(each);
      return html`
        <li>
          <span class="stars">${star(isWon)}</span> ${t(`ladder-star-${each}`)}
          ${isWon ? nothing : html`<span class="for-readers">${t('achievement-not-earned')}</span>`}
        </li>
      `;
    };
    return html`
      <section class="card stack" aria-labelledby="name">
        <div class="who">
          <parlour-avatar .face=${character}></parlour-avatar>
          <h2 id="name" aria-live="polite">${say(titledName(gameId, { rung }))}</h2>
          <p class="muted small">${t(`cast-${character}-plays`)}</p>
        </div>
        <ul class="small">
          ${LADDER_STARS.map(goal)}
        </ul>
        <button class="primary" @click=${() => playRung(gameId, rung)}>
          ${icon(Play)} ${t('ladder-play', { name: nameAt(rung) })}
        </button>
        <button @click=${() => playRung(gameId, rung, 1)}>${t('ladder-play-second')}</button>
        ${practiceSwitch({ gameId, players: playersOnRung(rung) })}
      </section>
    `;
  }
}
