import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { judgedIn, type Review } from '../../../features/coach/review.ts';
import { type Outlook, outlooksOf } from '../../../features/coach/summary.ts';
import { isFault } from '../../../features/coach/verdict.ts';
import { opponentOf, type Pair, type Seat } from '../../../games/seats.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { t, tHtml } from '../../ui/words.ts';
import { chancesInWords, marginInWords } from '../../studies/words.ts';
import { graphStyles } from './graph-styles.ts';
import { verdictBadge } from './verdict-badge.ts';

export interface Graph {
  readonly review: Review;
  readonly moveCount: number;
  /** In place of winning chances, which are flat once a game is decided. */
  readonly showsMargin: boolean;
  /** Whose fortunes rise up the graph. */
  readonly seat: Seat;
  readonly names: Pair<string>;
  readonly ply: number;
  readonly onPick: (ply: number) => void;
}

/** A point of the curve. */
interface Point {
  /** From 0 at the bottom to 1 at the top. */
  readonly height: number;
  readonly figure: string;
  readonly isProven: boolean;
}

/** A close game would otherwise look like a wild one. */
const LEAST_MARGIN_AT_THE_TOP = 10;

/** One for each position, and null where nothing is known of it. */
function pointsOf({ review, seat, showsMargin }: Graph): (Point | null)[] {
  const outlooks = outlooksOf(review, seat);
  const widest = Math.max(LEAST_MARGIN_AT_THE_TOP, ...outlooks.map((outlook) => Math.abs(outlook?.margin ?? 0)));
  const pointOf = ({ chances, isResultProven, margin, isMarginProven }: Outlook): Point =>
    showsMargin
      ? { height: (1 + margin / widest) / 2, figure: marginInWords(margin, isMarginProven), isProven: isMarginProven }
      : { height: chances, figure: chancesInWords(chances, isResultProven), isProven: isResultProven };
  return outlooks.map((outlook) => outlook && pointOf(outlook));
}

/** About a badge's size, as shares of the smallest plot. */
const BADGE = { width: 0.06, height: 0.33 };

/** The faults to mark: the costliest first, and none that would lie on another. */
function uncrowded(review: Review, points: readonly (Point | null)[]): ReturnType<typeof judgedIn> {
  const heightAt = (ply: number): number => points.at(ply + 1)?.height ?? 0.5;
  const overlap = (a: number, b: number): boolean =>
    Math.abs(a - b) < BADGE.width * review.length && Math.abs(heightAt(a) - heightAt(b)) < BADGE.height;
  const marked: ReturnType<typeof judgedIn> = [];
  for (const judged of judgedIn(review).sort((a, b) => b.cost - a.cost))
    if (isFault(judged.verdict) && !marked.some(({ ply }) => overlap(ply, judged.ply))) marked.push(judged);
  return marked;
}

/** Who stood better over a game. It is also a slider that chooses the position. */
@customElement('parlour-chances-graph')
export class ChancesGraph extends ParlourElement {
  static override styles = [commonStyles, graphStyles];

  @property({ attribute: false }) graph!: Graph;

  override render(): TemplateResult {
    const { review, moveCount, seat, names, ply } = this.graph;
    const measure = this.graph.showsMargin ? 'margin' : 'chances';
    const points = pointsOf(this.graph);
    const now = points.at(ply);
    const place = { ply, total: moveCount };
    const valueText = now
      ? t(`review-graph-place-${now.isProven ? 'proven' : 'estimated'}`, {
          ...place,
          name: names[seat],
          figure: now.figure,
        })
      : t('review-graph-place', place);
    const placed = (at: number): unknown =>
      cssVariables({ '--x': at / moveCount, '--y': points.at(at)?.height ?? 0.5 });
    const faults = uncrowded(review, points).map(
      (fault) => html`<span class="point" ${placed(fault.ply + 1)}>${verdictBadge(fault.verdict)}</span>`,
    );
    return html`
      <figure class="card">
        <figcaption class="small">
          <span class="wrapped muted"
            >${tHtml(`review-graph-caption-${measure}`, { name: html`<bdi>${names[seat]}</bdi>` })}</span
          >
          <strong class="figures">${now?.figure}</strong>
          <span class="key muted" aria-hidden="true">
            <i class="estimated"></i>${t('review-graph-key-estimated')}
            <i class="proven"></i>${t('review-graph-key-proven')}
          </span>
        </figcaption>
        <div
          class="plot"
          role="slider"
          tabindex="0"
          aria-label=${t(`review-graph-${measure}`)}
          aria-valuemin="0"
          aria-valuemax=${moveCount}
          aria-valuenow=${ply}
          aria-valuetext=${valueText}
          @pointerdown=${this.#onPointer}
          @pointermove=${this.#onPointer}
          @keydown=${this.#onKey}
        >
          <div class="marks" aria-hidden="true" ${cssVariables({ '--moves': moveCount })}>
            ${this.#drawCurve(points)}
            <span class="cursor" ${placed(ply)}></span>
            ${now ? html`<span class="point now" ${placed(ply)}></span>` : nothing} ${faults}
          </div>
        </div>
        <span class="for-readers">${t('review-graph-lower-half', { name: names[opponentOf(seat)] })}</span>
      </figure>
    `;
  }

  #drawCurve(points: readonly (Point | null)[]): TemplateResult {
    const { moveCount } = this.graph;
    const known = points.flatMap((point, at) => (point ? [{ ...point, x: (100 * at) / moveCount }] : []));
    const places = known.map(({ x, height }) => `${x} ${100 * (1 - height)}`);
    const area = `M${known.at(0)?.x ?? 0} 50${places.map((place) => `L${place}`).join('')}V50Z`;
    // Joined into runs, so that dashes flow on across the points.
    const stretches = (areProven: boolean): string =>
      places.map((place, index) => `${index > 0 && known[index].isProven === areProven ? 'L' : 'M'}${place}`).join('');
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
