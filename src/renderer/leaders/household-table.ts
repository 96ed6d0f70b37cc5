import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide-static';
import type { Outcome } from '../../features/profile/rating.ts';
import { OUTCOMES } from '../../features/profile/results.ts';
import { gamesIn, type Tally } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import type { HouseholdRow } from '../../features/leaders/household.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { wholeFigure } from '../ui/format.ts';
import { login } from '../accounts/login.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';
import { tableStyles } from './table-styles.ts';

const letterOf = (outcome: Outcome): TemplateResult =>
  html`<span aria-hidden="true">${t(`household-letter-${outcome}`)}</span
    ><span class="for-readers">${t(`profile-column-${outcome}`)}</span>`;

const tallyHeadings = (period: string): TemplateResult[] =>
  OUTCOMES.map((outcome) => html`<th scope="col" class="count ${period} ${outcome}">${letterOf(outcome)}</th>`);

const tallyCells = (period: string, tally: Tally): TemplateResult[] =>
  OUTCOMES.map(
    (outcome) =>
      html`<td class="count ${period} ${outcome} ${tally[outcome] === 0 ? 'muted' : ''}">
        ${wholeFigure(tally[outcome])}
      </td>`,
  );

function ratingOf({ rating, allTime }: HouseholdRow): TemplateResult | typeof nothing {
  if (gamesIn(allTime) === 0) return nothing;
  return rating === null
    ? html`<span class="muted small">${t('household-placing')}</span>`
    : html`<strong>${rating}</strong>`;
}

function trophiesOf({ trophies: count }: HouseholdRow): TemplateResult | typeof nothing {
  if (count === 0) return nothing;
  const label = t('evening-trophies', { count });
  return html`<span class="trophies small" role="img" aria-label=${label} title=${label}
    >${icon(Trophy)} ${wholeFigure(count)}</span
  >`;
}

/** Everybody's rating and results. A row opens that user's records. */
@customElement('parlour-household-table')
export class HouseholdTable extends ParlourElement {
  static override styles = [
    commonStyles,
    tableStyles,
    css`
      tbody tr {
        cursor: pointer;
      }
      tbody tr:hover {
        background: var(--raised);
      }
      .player button {
        min-width: 0;
        padding: 0;
        border: 0;
        background: none;
        color: inherit;
        font-weight: inherit;
      }
      .rank {
        display: grid;
        place-items: center;
        width: 1.75rem;
        margin-inline-start: auto;
        height: 1.75rem;
        border-radius: 1rem;
        font-weight: 650;
      }
      .rank[data-rank='1'] {
        background: var(--gold);
        color: var(--ink-dark);
      }
      th[scope='colgroup'] {
        padding: var(--space-1) 0 0 var(--space-3);
        text-align: center;
      }
      .count {
        padding-inline: var(--space-2);
      }
      .count.wins {
        padding-inline-start: var(--space-4);
      }
      .trophies {
        display: flex;
        align-items: center;
        gap: var(--space-1);
        padding: 1px var(--space-2);
        border-radius: 1rem;
        background: var(--gold);
        color: var(--ink-dark);
      }
      .recent {
        display: flex;
        justify-content: end;
        gap: 2px;
      }
      .mark {
        position: relative;
        display: grid;
        place-items: center;
        width: 1.125rem;
        height: 1.125rem;
        border-radius: 0.3rem;
        background: var(--muted);
        color: var(--surface);
        font-size: 0.6875rem;
        font-weight: 700;
      }
      .mark.wins {
        background: var(--good);
      }
      .mark.losses {
        background: var(--danger);
      }
      /* The names need the room. */
      @container (width < 46rem) {
        th,
        td {
          padding-inline: var(--space-2);
        }
        .count {
          padding-inline: 0.3rem;
        }
        /* The row's colour says as much. */
        .you {
          position: absolute;
          opacity: 0;
        }
      }
      @container (width < 38rem) {
        .month {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) rows: readonly HouseholdRow[] = [];
  /** Which game's records a row opens. */
  @property({ attribute: false }) gameId: GameId | undefined;

  override render(): TemplateResult {
    return html`
      <table class="card figures" aria-label=${t('household-heading')}>
        <thead>
          <tr>
            <th scope="col" rowspan="2">${t('leaders-column-rank')}</th>
            <th scope="col" rowspan="2" class="player">${t('leaders-column-player')}</th>
            <th scope="col" rowspan="2">${t('household-column-rating')}</th>
            <th scope="colgroup" colspan="3" class="month">${t('household-this-month')}</th>
            <th scope="colgroup" colspan="3">${t('household-all-time')}</th>
            <th scope="col" rowspan="2">${t('household-column-recent')}</th>
          </tr>
          <tr>
            ${tallyHeadings('month')} ${tallyHeadings('ever')}
          </tr>
        </thead>
        <tbody>
          ${this.rows.map((row) => this.#row(row))}
        </tbody>
      </table>
    `;
  }

  #row(row: HouseholdRow): TemplateResult {
    const { userId, name, avatar, rank, thisMonth, allTime, recent } = row;
    const isOwn = userId === login.value.me?.id;
    return html`
      <tr aria-current=${isOwn || nothing} @click=${() => goTo({ screen: 'profile', userId, gameId: this.gameId })}>
        <td><span class="rank" data-rank=${rank ?? nothing}>${rank}</span></td>
        <th scope="row" class="player">
          <div>
            <parlour-avatar .face=${avatar}></parlour-avatar>
            <button title=${t('household-records-of', { name })}><bdi class="clipped">${name}</bdi></button>
            ${isOwn ? html`<span class="you muted small">${t('leaders-you')}</span>` : nothing} ${trophiesOf(row)}
          </div>
        </th>
        <td>${ratingOf(row)}</td>
        ${tallyCells('month', thisMonth)} ${tallyCells('ever', allTime)}
        <td>
          <div class="recent">
            ${recent.map((outcome) => html`<span class="mark ${outcome}">${letterOf(outcome)}</span>`)}
          </div>
        </td>
      </tr>
    `;
  }
}
