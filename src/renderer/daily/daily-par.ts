import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Copy } from 'lucide-static';
import { POINTS_FOR_TWO_STARS, starsFor } from '../../features/daily/stars.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { partialDate } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { starRow, starStyles } from '../ui/stars.ts';
import { t } from '../ui/words.ts';
import { starsRule } from './daily-words.ts';
import { copyDailyResult } from './play-daily.ts';

/** The par of the daily board on the table. On the result card it adds the stars, and a way to copy them. */
@customElement('parlour-daily-par')
export class DailyPar extends ParlourElement {
  static override styles = [
    commonStyles,
    starStyles,
    css`
      /* The par comes a moment late, and should move nothing when it does. */
      :host {
        min-height: 1.2rem;
      }
      .row {
        justify-content: center;
        gap: 0 var(--space-2);
      }
      .stars {
        font-size: 1.25rem;
      }
      button {
        min-width: 2rem;
        min-height: 2rem;
        margin-block: calc((1.2rem - 2rem) / 2);
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ attribute: false }) isResult = false;

  readonly #par = new Task(this, { task: () => ask('getPar'), args: () => [this.view.daily?.day] });

  override render(): TemplateResult | typeof nothing {
    const par = this.#par.value;
    const { daily, ending, scores, savedId } = this.view;
    if (par === undefined || !daily) return nothing;
    if (!this.isResult || ending?.how !== 'played-out' || savedId === null) {
      return html`<p class="muted small" title=${starsRule()}>
        ${t('daily-day-and-par', { day: partialDate(daily.day), par })}
      </p>`;
    }
    const stars = starsFor(scores, par);
    const copy = t('daily-copy');
    return html`
      <div class="row">
        <span class="row" title=${starsRule()}>${starRow(stars)}</span>
        <span class="small figures"
          >${stars === 1 ? t('daily-second-star', { points: POINTS_FOR_TWO_STARS }) : t('daily-par', { par })}</span
        >
        <button class="quiet square" title=${copy} aria-label=${copy} @click=${() => copyDailyResult(savedId)}>
          ${icon(Copy)}
        </button>
      </div>
    `;
  }
}
