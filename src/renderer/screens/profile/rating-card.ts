import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bot, ChartLine } from 'lucide-static';
import { ratingOfLevel } from '../../../core/progress/rating.ts';
import type { GameId } from '../../../games/registry.ts';
import type { Profile } from '../../../shared/calls/profile.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import { goTo } from '../../state/route.ts';
import { t } from '../../words.ts';
import './rating-chart.ts';

const noHistory = (): TemplateResult => html`<p class="blank muted">${icon(ChartLine)} ${t('profile-chart-empty')}</p>`;

/** A rating, its history, and the level to play next. */
@customElement('parlour-rating-card')
export class RatingCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      section {
        display: grid;
        grid-template-columns: 12rem minmax(0, 1fr);
        gap: var(--space-5);
      }
      .stack {
        justify-content: space-between;
      }
      .rating {
        font-size: 2.75rem;
        font-weight: 750;
        line-height: 1.15;
        letter-spacing: -0.03em;
      }
      button {
        width: 100%;
        margin-top: var(--space-2);
      }
      .blank {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: var(--space-2);
        padding: var(--space-4);
        border: 1px dashed var(--outline);
        border-radius: var(--radius);
        text-align: center;
        text-wrap: balance;
      }
      .blank .icon {
        font-size: 1.5rem;
      }
      @media (width < 640px) {
        section {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) profile!: Profile;

  override render(): TemplateResult {
    const { gameId } = this;
    const { rating, isProvisional, peakRating, history, suggestedLevel: level } = this.profile;
    const note = isProvisional
      ? t('profile-rating-provisional')
      : t('profile-rating-peak', { rating: String(peakRating) });
    const closest = { level: t(`level-${level}`), rating: String(ratingOfLevel(gameId, level).value) };
    return html`
      <section class="card" aria-labelledby="heading">
        <div class="stack">
          <div>
            <h2 id="heading">${t('profile-rating')}</h2>
            <p class="rating figures">${rating}</p>
            <p class="muted small">${history.length === 0 ? t('profile-rating-new') : note}</p>
          </div>
          <div>
            <p class="muted small">${t('profile-closest-level', closest)}</p>
            <button class="primary" @click=${() => goTo({ screen: 'setup', gameId, mode: 'computer', level })}>
              ${icon(Bot)} ${t('profile-play-level', { level: closest.level })}
            </button>
          </div>
        </div>
        ${history.length === 0 ? noHistory() : html`<parlour-rating-chart .gameId=${gameId} .history=${history}></parlour-rating-chart>`}
      </section>
    `;
  }
}
