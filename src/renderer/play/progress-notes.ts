import { html, nothing, type TemplateResult } from 'lit';
import { isPlacing } from '../../features/profile/rating.ts';
import { SEATS } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { signed } from '../ui/format.ts';
import { t } from '../ui/words.ts';
import '../daily/daily-par.ts';

/** What a finished game did for its players' ratings, and what it earned on a daily board. */
export function progressNotes(view: MatchView): TemplateResult {
  const { ratingChanges, seats, daily, unranked } = view;
  const rated = SEATS.flatMap((seat) => {
    const rating = ratingChanges[seat];
    return rating ? [{ ...rating, name: seats[seat].name }] : [];
  });
  return html`
    ${daily ? html`<parlour-daily-par .view=${view} .isResult=${true}></parlour-daily-par>` : nothing}
    ${rated
      .filter(({ number }) => !isPlacing(number))
      .map(
        ({ name, rating, change }) => html`
          <p class="note figures">
            <span class="clipped">${rated.length > 1 ? t('result-rating-of', { name }) : t('result-rating')}</span>
            <strong>${rating}</strong> <strong class=${change < 0 ? 'error' : 'gain'}>${signed(change)}</strong>
          </p>
        `,
      )}
    ${!unranked && rated.length === 0 ? html`<p class="muted small">${t('result-not-rated')}</p>` : nothing}
    ${daily?.rank ? html`<p class="small">${t('result-daily-rank', { rank: daily.rank })}</p>` : nothing}
  `;
}
