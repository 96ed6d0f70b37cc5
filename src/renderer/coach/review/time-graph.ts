import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Pair, type Seat, SEATS } from '../../../games/seats.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { clockTime, exactTime } from '../../ui/format.ts';
import { t } from '../../ui/words.ts';

export interface Times {
  readonly moves: readonly { readonly seat: Seat; readonly ms: number }[];
  readonly names: Pair<string>;
  /** How many moves of the game are on the board. */
  readonly ply: number;
}

/** Where the time went in a game against the clock: a bar for each move, in its player's row. */
@customElement('parlour-time-graph')
export class TimeGraph extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      figure.card {
        display: grid;
        grid-template-columns: fit-content(30%) auto minmax(0, 1fr);
        align-items: end;
        gap: 0 var(--space-2);
        margin-top: var(--space-1);
        padding: var(--space-1) var(--space-4) var(--space-2);
      }
      figcaption {
        grid-column: 1 / -1;
      }
      svg {
        width: 100%;
        height: clamp(1rem, 3vh, 2rem);
        border-bottom: 1px solid var(--line);
        fill: var(--outline);
      }
      .now {
        fill: var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) times!: Times;

  override render(): TemplateResult {
    const { moves, ply } = this.times;
    return html`
      <figure class="card small">
        <figcaption>
          <span class="muted">${t('clock-time-graph')}</span>
          <strong class="figures">${ply > 0 ? exactTime(moves[ply - 1].ms) : nothing}</strong>
        </figcaption>
        ${SEATS.map((seat) => this.#row(seat))}
      </figure>
    `;
  }

  #row(seat: Seat): TemplateResult {
    const { moves, names, ply } = this.times;
    const longest = Math.max(1, ...moves.map(({ ms }) => ms));
    const own = moves.flatMap((move, index) => (move.seat === seat ? { ms: move.ms, index } : []));
    const bars = own.map(
      ({ ms, index }) =>
        svg`<rect class=${index === ply - 1 ? 'now' : ''} x=${index} y=${longest - ms} width="1" height=${ms} />`,
    );
    return html`
      <bdi class="clipped">${names[seat]}</bdi>
      <span class="figures muted">${clockTime(own.reduce((sum, { ms }) => sum + ms, 0))}</span>
      <svg aria-hidden="true" viewBox="0 0 ${moves.length} ${longest}" preserveAspectRatio="none">${bars}</svg>
    `;
  }
}
