import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartLine } from 'lucide-static';
import { nameAt } from '../../features/ladder/cast.ts';
import type { Profile } from '../../features/profile/calls.ts';
import { isPlacing, PLACING_GAMES } from '../../features/profile/rating.ts';
import type { GameId } from '../../games/registry.ts';
import { playRung, rungFace } from '../ladder/play-rung.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';
import './rating-chart.ts';

const noHistory = (name: string | null): TemplateResult =>
  html`<p class="blank muted">
    ${icon(ChartLine)} ${name ? t('profile-chart-none', { name }) : t('profile-chart-empty')}
  </p>`;

/** A rating, its history, and the opponent to play next. */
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
        --size: 1.875rem;
        width: 100%;
        margin-top: var(--space-2);
        padding: var(--space-1) var(--space-2);
        line-height: 1.25;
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
  /** Set where it is another user's rating. */
  @property({ attribute: false }) otherName: string | null = null;

  override render(): TemplateResult {
    const { gameId, otherName } = this;
    const { rating, isProvisional, peakRating, history, nextRung } = this.profile;
    const ratedGames = history.at(-1)?.number ?? 0;
    const peak = t(otherName ? 'profile-rating-peak-of-other' : 'profile-rating-peak', { rating: String(peakRating) });
    const settling = isPlacing(ratedGames)
      ? t('profile-rating-placing', { number: ratedGames, total: PLACING_GAMES })
      : t('profile-rating-provisional');
    const note = isProvisional ? settling : peak;
    return html`
      <section class="card" aria-labelledby="heading">
        <div class="stack">
          <div>
            <h2 id="heading">${t('profile-rating')}</h2>
            <p class="rating figures">${rating}</p>
            <p class="muted small">${history.length === 0 ? t('profile-rating-new') : note}</p>
          </div>
          <button class="primary" ?hidden=${otherName !== null} @click=${() => playRung(gameId, nextRung)}>
            ${rungFace(nextRung)} ${t('ladder-play', { name: nameAt(nextRung) })}
          </button>
        </div>
        ${history.length === 0 ? noHistory(otherName) : html`<parlour-rating-chart .gameId=${gameId} .history=${history}></parlour-rating-chart>`}
      </section>
    `;
  }
}
