import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { playedValue, type Review } from '../../../core/coach/review.ts';
import { type Outlook, outlookBefore } from '../../../core/coach/summary.ts';
import { isFault } from '../../../core/coach/verdict.ts';
import { opponentOf, type Pair, type Seat, type Winner } from '../../../games/seats.ts';
import { cssVariables } from '../../components/css-variables.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { t, tHtml } from '../../words.ts';
import { chancesInWords } from '../study/words.ts';
import { graphStyles } from './graph-styles.ts';
import { verdictBadge } from './verdict-badge.ts';

export interface Graph {
  readonly review: Review;
  readonly moveCount: number;
  /** On the board, so null after a resignation too. */
  readonly winner: Winner | null;
  /** Whose chances rise up the graph. */
  readonly seat: Seat;
  readonly names: Pair<string>;
  readonly ply: number;
  readonly onPick: (ply: number) => void;
}

/** One for each position, as far as the review has come. */
function outlooksOf({ review, moveCount, winner, seat }: Graph): Outlook[] {
  const outlooks = review.map((judged) => outlookBefore(judged, seat));
  const last = review.at(-1);
  if (!last || review.length < moveCount) return outlooks;
  if (winner !== null)
    return [...outlooks, { chances: winner === 'draw' ? 0.5 : Number(winner === seat), isProven: true }];
  return [...outlooks, outlookBefore({ ...last, values: [playedValue(last)] }, seat)];
}

/** Winning chances over a game. It is also a slider that chooses the position. */
@customElement('parlour-chances-graph')
export class ChancesGraph extends ParlourElement {
  static override styles = [commonStyles, graphStyles];

  @property({ attribute: false }) graph!: Graph;

  override render(): TemplateResult {
    const { review, moveCount, seat, names, ply } = this.graph;
    const outlooks = outlooksOf(this.graph);
    const now = outlooks.at(ply);
    const place = { ply, total: moveCount };
    const valueText = now
      ? t(`review-graph-place-${now.isProven ? 'proven' : 'estimated'}`, {
          ...place,
          name: names[seat],
          chances: chancesInWords(now.chances, now.isProven),
        })
      : t('review-graph-place', place);
    const placed = (at: number): unknown =>
      cssVariables({ '--x': at / moveCount, '--y': outlooks.at(at)?.chances ?? 0.5 });
    const faults = review.map(({ verdict }, index) =>
      isFault(verdict) && index + 1 < outlooks.length
        ? html`<span class="point" ${placed(index + 1)}>${verdictBadge(verdict)}</span>`
        : nothing,
    );
    return html`
      <figure class="card">
        <figcaption class="small">
          <span class="clipped muted">${tHtml('review-graph-caption', { name: html`<bdi>${names[seat]}</bdi>` })}</span>
          <strong class="figures">${now && chancesInWords(now.chances, now.isProven)}</strong>
          <span class="key muted" aria-hidden="true">
            <i class="estimated"></i>${t('review-graph-key-estimated')}
            <i class="proven"></i>${t('review-graph-key-proven')}
          </span>
        </figcaption>
        <div
          class="plot"
          role="slider"
          tabindex="0"
          aria-label=${t('review-graph')}
          aria-valuemin="0"
          aria-valuemax=${moveCount}
          aria-valuenow=${ply}
          aria-valuetext=${valueText}
          @pointerdown=${this.#onPointer}
          @pointermove=${this.#onPointer}
          @keydown=${this.#onKey}
        >
          <div class="marks" aria-hidden="true" ${cssVariables({ '--moves': moveCount })}>
            ${this.#drawCurve(outlooks)}
            <span class="cursor" ${placed(ply)}></span>
            ${now ? html`<span class="point now" ${placed(ply)}></span>` : nothing} ${faults}
          </div>
        </div>
        <span class="for-readers">${t('review-graph-lower-half', { name: names[opponentOf(seat)] })}</span>
      </figure>
    `;
  }

  #drawCurve(outlooks: readonly Outlook[]): TemplateResult {
    const { moveCount } = this.graph;
    const points = outlooks.map(({ chances }, at) => `${(100 * at) / moveCount} ${100 * (1 - chances)}`);
    const end = (100 * Math.max(0, points.length - 1)) / moveCount;
    const area = `M0 50${points.map((point) => `L${point}`).join('')}L${end} 50Z`;
    // Joined into runs, so that dashes flow on across the points.
    const stretches = (areProven: boolean): string => {
      const belongs = (at: number): boolean => at > 0 && outlooks[at].isProven === areProven;
      return points.map((point, at) => `${belongs(at) ? 'L' : 'M'}${point}`).join('');
    };
    return html`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${svg`
          <linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="100">
            <stop class="ahead" offset="0" stop-opacity="0.5" /><stop class="ahead" offset="0.5" stop-opacity="0.16" />
            <stop class="behind" offset="0.5" stop-opacity="0.14" /><stop class="behind" offset="1" stop-opacity="0.4" />
          </linearGradient>
          <path class="rule" d="M0 0H100M0 100H100" /><path class="rule middle" d="M0 50H100" />
          <path d=${area} fill="url(#shade)" />
          <path class="curve estimated" d=${stretches(false)} /><path class="curve proven" d=${stretches(true)} />`}
      </svg>
    `;
  }

  #onPointer(event: PointerEvent): void {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown' && event.button === 0) plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    this.graph.onPick(Math.round(((event.clientX - left) / width) * this.graph.moveCount));
  }

  /** A slider's other keys step through the game wherever the focus is. */
  #onKey(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    this.graph.onPick(this.graph.ply + by);
  }
}
