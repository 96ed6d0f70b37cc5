import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { BadgeCheck, Check } from 'lucide-static';
import type { Message } from '../../../base/message.ts';
import { type Analysis, areAllExact, isOutcomeProven } from '../../../features/coach/analysis.ts';
import type { GameState } from '../../../games/game.ts';
import { isExact, type MoveValue } from '../../../games/move-value.ts';
import { type GameId, games } from '../../../games/registry.ts';
import { looks } from '../../boards/registry.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { icon } from '../../ui/icon.ts';
import { say, t, tHtml } from '../../ui/words.ts';
import { chancesInWords, isProven, listLine } from '../../studies/words.ts';

export interface Values {
  readonly gameId: GameId;
  readonly state: GameState;
  /** Whose turn it is, or how the game ended. */
  readonly heading: string;
  readonly analysis: Analysis | null;
  readonly depth: number;
  readonly isThinking: boolean;
  readonly refusal: Message | null;
  readonly onMove: (move: string) => void;
  readonly stop: () => void;
  readonly start: () => void;
}

/** Every legal move with its value, best first. */
@customElement('parlour-value-list')
export class ValueList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        flex: 4 1 0;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        min-height: 13rem;
        max-height: clamp(13rem, 42vh, 21.5rem);
      }
      section.card {
        gap: var(--space-2);
        padding: var(--space-3);
        outline: none;
      }
      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: var(--space-2);
        min-height: 1.75rem;
      }
      h2 {
        font-size: var(--text-body);
      }
      header button {
        min-height: 1.75rem;
        padding-inline: var(--space-2);
      }
      .reason {
        flex: none;
        min-height: 2lh;
      }
      /* It shows as many whole moves as fit. */
      .line {
        display: flex;
        flex: none;
        flex-wrap: wrap;
        gap: 0 var(--space-1);
        height: 1lh;
        overflow: hidden;
        white-space: nowrap;
      }
      ol {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 2px;
        padding: 0;
        overflow-y: auto;
        list-style: none;
      }
      li button {
        position: relative;
        gap: 0.35rem;
        width: 100%;
        min-height: clamp(1.5rem, 4vh, 1.875rem);
        padding-inline: var(--space-2);
        border-radius: var(--radius-small);
        outline-offset: -3px;
        background: linear-gradient(var(--accent-wash) 0 0) 0 / calc(100% * var(--chances)) 100% no-repeat var(--page);
        font-size: var(--text-small);
        white-space: nowrap;
      }
      li button:hover {
        border-color: var(--accent);
      }
      .label {
        flex: 1;
        text-align: start;
      }
      .chances {
        display: flex;
        flex: none;
        justify-content: end;
        min-width: 2rem;
      }
      .proven {
        min-width: 0;
        color: var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) values!: Values;

  override render(): TemplateResult {
    const { heading, state, analysis, isThinking, refusal, stop, start } = this.values;
    const isRunnable =
      state.turn !== null && refusal === null && (isThinking || !analysis || !areAllExact(analysis.values));
    return html`
      <section class="card stack" tabindex="-1" aria-label=${t('analysis-values')}>
        <header>
          <h2 class="wrapped">${heading}</h2>
          <button class="small" ?hidden=${!isRunnable} @click=${() => (isThinking ? stop() : start())}>
            ${t(isThinking ? 'analysis-stop' : 'analysis-think')}
          </button>
        </header>
        ${refusal ? html`<p class="small" role="status">${say(refusal)}</p>` : nothing}
        ${analysis ? this.#list(analysis) : nothing}
      </section>
    `;
  }

  #list({ values, reason }: Analysis): TemplateResult {
    const { gameId, state, depth } = this.values;
    const line = listLine(games[gameId], state, values[0].line).map(({ label }) => say(label));
    return html`
      <p class="reason small" role="status">
        ${tHtml('analysis-best', { move: html`<strong>${line[0]}</strong>`, reason })}
        <span class="muted">${t(isOutcomeProven(values) ? 'analysis-best-proven' : 'analysis-best-estimated')}</span>
      </p>
      <p class="line small figures" title=${line.join(' › ')}>
        <span class="muted" ?hidden=${areAllExact(values)}>${t('analysis-depth', { depth })}</span>
        <span class="for-readers">${t('analysis-line')}</span>
        ${line.map((move) => html`<span>› ${move}</span>`)}
      </p>
      <ol aria-label=${t('analysis-moves')}>
        ${repeat(
          values,
          ({ move }) => move,
          (value) => this.#row(value),
        )}
      </ol>
    `;
  }

  #row(value: MoveValue): TemplateResult {
    const { move, chances } = value;
    const { gameId, state, onMove } = this.values;
    const [listed] = listLine(games[gameId], state, [move]);
    const summary = games[gameId].notation.summarise(value, state);
    const play = (): void => {
      this.#keepFocus();
      onMove(move);
    };
    const proof = isExact(value) ? 'exact' : 'proven';
    const certainty = isProven(value)
      ? html`<span class="chances proven" title=${t(`analysis-${proof}-tip`)}
          >${icon(isExact(value) ? BadgeCheck : Check)}<span class="for-readers"
            >${t('analysis-value-proven')}</span
          ></span
        >`
      : html`<span class="chances" title=${t('analysis-estimated-tip')}>
          <span class="for-readers">${t('analysis-value-estimated')}</span> ${chancesInWords(chances, false)}
        </span>`;
    return html`
      <li>
        <button class="figures" ${cssVariables({ '--chances': chances })} @click=${play}>
          ${looks[gameId].moveMark(listed)} <span class="label clipped">${say(listed.label)}</span>
          <span class="muted" ?hidden=${summary.code === 'value-chances'}>${say(summary)}</span> ${certainty}
        </button>
      </li>
    `;
  }

  /** For a button that is about to go. */
  #keepFocus(): void {
    this.find('section')?.focus();
  }
}
