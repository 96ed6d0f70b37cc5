import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartSpline, GraduationCap, TrendingDown } from 'lucide-static';
import { judgedIn, type Review } from '../../../features/coach/review.ts';
import { accuracyOf } from '../../../features/coach/summary.ts';
import { type Pair, type Seat, SEATS } from '../../../games/seats.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { icon } from '../../ui/icon.ts';
import { t } from '../../ui/words.ts';
import { percent } from '../../studies/words.ts';
import type { ReviewStatus } from './review-run.ts';
import { progressStyles } from './looking.ts';
import { verdictBadge } from './verdict-badge.ts';

const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const;

export interface Summary {
  readonly review: Review;
  readonly status: ReviewStatus;
  readonly names: Pair<string>;
  readonly turningPoint: { readonly round: number; readonly show: () => void } | null;
  /** Null if there are none. */
  readonly showLessons: (() => void) | null;
  readonly start: () => void;
  readonly cancel: () => void;
}

/** Offers a review, shows its progress, and then what it comes to. */
@customElement('parlour-summary-card')
export class SummaryCard extends ParlourElement {
  static override styles = [
    commonStyles,
    progressStyles,
    css`
      section.card {
        gap: var(--space-2);
        padding: var(--space-2) var(--space-3) var(--space-3);
        outline: none;
      }
      section > :first-child:not(table) {
        margin-top: var(--space-1);
      }
      table {
        border-spacing: 0;
        table-layout: fixed;
        width: 100%;
      }
      th,
      td {
        padding: 0;
        text-align: center;
      }
      thead th {
        width: 1.625rem;
        color: var(--muted);
        font-size: 0.75rem;
        font-weight: 450;
      }
      thead th:first-child {
        width: auto;
      }
      thead th:last-child {
        width: 3.75rem;
      }
      tr > :first-child {
        text-align: start;
      }
      tr > :last-child {
        text-align: end;
      }
      parlour-verdict-badge {
        display: inline-block;
        vertical-align: middle;
      }
      .progress {
        display: flex;
        align-items: center;
        gap: var(--space-3);
      }
      .jumps {
        display: flex;
        gap: var(--space-1);
      }
      .jumps > * {
        flex: 1 1 auto;
      }
      label {
        flex: 1;
      }
      button.small {
        min-height: 2rem;
        padding-inline: var(--space-2);
      }
      /* The moves need the room more, and the graph has the faults too. */
      @media (height < 660px) {
        thead th:not(:last-child),
        td.small {
          display: none;
        }
        table,
        tbody,
        tr {
          display: flex;
          align-items: baseline;
          justify-content: space-between;
          gap: var(--space-2);
          min-width: 0;
          font-size: var(--text-small);
        }
        tbody {
          flex-wrap: wrap;
          justify-content: end;
          row-gap: 0;
        }
        tbody tr {
          gap: var(--space-1);
        }
        thead th:last-child {
          width: auto;
        }
      }
    `,
  ];

  @property({ attribute: false }) summary!: Summary;

  override render(): TemplateResult {
    return html`<section class="card stack" tabindex="-1" aria-label=${t('review-summary')}>
      ${this.#content()}
    </section>`;
  }

  #content(): TemplateResult {
    const { status, start, cancel, showLessons } = this.summary;
    // Each of these buttons gives way to something else, so the card keeps the focus.
    const keepingFocus = (act: () => void) => (): void => {
      this.find('section')?.focus();
      act();
    };
    switch (status.kind) {
      case 'idle':
        return html`
          <p class="muted small">${t('review-offer')}</p>
          <button class="primary" @click=${keepingFocus(start)}>${icon(ChartSpline)} ${t('review-start')}</button>
        `;
      case 'running':
        return html`
          ${this.#table()}
          <div class="progress small">
            <label
              ><span class="muted">${t('review-running')}</span><progress .value=${status.fraction}></progress
            ></label>
            <button class="small" @click=${keepingFocus(cancel)}>${t('cancel')}</button>
          </div>
        `;
      case 'done':
        return html`${this.#table()}
          <div class="jumps">
            ${showLessons && html`<button class="small" @click=${showLessons}>${icon(GraduationCap)} ${t('review-lessons')}</button>`}
            ${this.#turningPoint()}
          </div>`;
    }
  }

  #table(): TemplateResult {
    const { review, names } = this.summary;
    const row = (seat: Seat): TemplateResult => {
      const verdicts = judgedIn(review)
        .filter((judged) => judged.seat === seat)
        .map(({ verdict }) => verdict);
      const accuracy = accuracyOf(review, seat);
      return html`
        <tr>
          <th scope="row" class="clipped"><bdi>${names[seat]}</bdi></th>
          ${FAULTS.map((fault) => html`<td class="small">${verdicts.filter((each) => each === fault).length}</td>`)}
          <td><strong>${accuracy === null ? '–' : percent(accuracy)}</strong></td>
        </tr>
      `;
    };
    return html`
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">${t('review-column-player')}</th>
            ${FAULTS.map((fault) => html`<th scope="col" title=${t(`review-badge-${fault}`)}>${verdictBadge(fault)}</th>`)}
            <th scope="col">${t('review-column-accuracy')}</th>
          </tr>
        </thead>
        <tbody>
          ${SEATS.map(row)}
        </tbody>
      </table>
    `;
  }

  #turningPoint(): TemplateResult {
    const { turningPoint } = this.summary;
    if (!turningPoint) return html`<p class="muted small">${t('review-no-turning-point')}</p>`;
    const label = t('review-turning-point', { number: turningPoint.round });
    return html`
      <button class="small" aria-keyshortcuts="T" aria-label=${label} title=${label} @click=${turningPoint.show}>
        ${icon(TrendingDown)} ${t('review-turning-point-short')}
      </button>
    `;
  }
}
