import { html, nothing, type TemplateResult } from 'lit';
import { SEATS } from '../../../games/seats.ts';
import type { MatchView } from '../../../shared/match-view.ts';
import { signed } from '../../format.ts';
import { t } from '../../words.ts';

/** What a finished game did for its players' ratings, and its place on the day's leaderboard. */
export function progressNotes({ ratingChanges, seats, daily }: MatchView): TemplateResult {
  const rated = SEATS.flatMap((seat) => {
    const rating = ratingChanges[seat];
    return rating ? [{ ...rating, name: seats[seat].name }] : [];
  });
  return html`
    ${rated.map(
      ({ name, rating, change }) => html`
        <p class="note figures">
          <span class="clipped">${rated.length > 1 ? t('result-rating-of', { name }) : t('result-rating')}</span>
          <strong>${rating}</strong>
          <strong class=${change < 0 ? 'error' : 'gain'}>${signed(change)}</strong>
        </p>
      `,
    )}
    ${daily?.rank ? html`<p class="small">${t('result-daily-rank', { rank: daily.rank })}</p>` : nothing}
  `;
}
