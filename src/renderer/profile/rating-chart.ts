import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { characterOf, nameOfCharacter } from '../../features/ladder/cast.ts';
import type { RatingPoint } from '../../features/profile/calls.ts';
import { ratingOfLevel } from '../../features/profile/rating.ts';
import { LEVELS } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { shortDateOf } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';

/** The room above and below what is drawn, as a share of its span. */
const MARGIN = 0.08;

/** A rating game by game, against the lines of the levels that it has passed and the nearest on either side. */
@customElement('parlour-rating-chart')
export class RatingChart extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      figure {
        display: grid;
        grid-template-rows: minmax(9rem, 1fr) auto;
        gap: var(--space-1);
        height: 100%;
        padding-inline-end: 4.25rem;
        color: var(--muted);
        font-size: 0.75rem;
      }
      .plot {
        position: relative;
      }
      .plot > * {
        position: absolute;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      polyline {
        fill: none;
        stroke: var(--accent);
        stroke-width: 2.5;
        stroke-linejoin: round;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      polygon {
        fill: var(--accent);
        opacity: 0.1;
      }
      .level {
        inset: var(--y) 0 auto;
        border-top: 1px dashed var(--outline);
      }
      .level span {
        position: absolute;
        left: calc(100% + var(--space-3));
        white-space: nowrap;
        translate: 0 -50%;
      }
      .dot {
        top: var(--y);
        right: 0;
        padding: 0.3rem;
        border-radius: 50%;
        background: var(--accent);
        translate: 50% -50%;
      }
    `,
  ];

  @property() gameId!: GameId;
  /** At least two points. */
  @property({ attribute: false }) history!: readonly RatingPoint[];

  override render(): TemplateResult {
    const { history } = this;
    const [first, last] = [history[0], history[history.length - 1]];
    const ratings = history.map(({ rating }) => rating);
    const levels = LEVELS.map((level) => ({ level, rating: ratingOfLevel(this.gameId, level).value }));
    const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
    const bottom = levels.findLast(({ rating }) => rating < lowest)?.rating ?? lowest;
    const top = levels.find(({ rating }) => rating > highest)?.rating ?? highest;
    const yOf = (rating: number): number => 100 * (MARGIN + ((1 - 2 * MARGIN) * (top - rating)) / (top - bottom));
    const points = history.map(({ number, rating }) => `${(100 * number) / last.number},${yOf(rating)}`).join(' ');
    const levelLine = ({ level, rating }: (typeof levels)[number]): TemplateResult =>
      html`<div class="level" ${cssVariables({ '--y': `${yOf(rating)}%` })}>
        <span>${say(nameOfCharacter(characterOf(this.gameId, { level })))}</span>
      </div>`;
    const games = t('profile-chart-games', { count: last.number });
    const change = { from: String(first.rating), to: String(last.rating), count: last.number };
    return html`
      <figure>
        <div class="plot" role="img" aria-label=${t('profile-chart-description', change)}>
          ${levels.filter(({ rating }) => bottom <= rating && rating <= top).map(levelLine)}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polygon points="0,100 ${points} 100,100" />
            <polyline points=${points} />
          </svg>
          <div class="dot" ${cssVariables({ '--y': `${yOf(last.rating)}%` })}></div>
        </div>
        <figcaption class="row spread">
          <span>${shortDateOf(first.ratedAt)}</span><span>${games}</span><span>${shortDateOf(last.ratedAt)}</span>
        </figcaption>
      </figure>
    `;
  }
}
