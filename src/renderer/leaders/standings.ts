import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Measure } from '../../features/leaders/leaderboards.ts';
import type { Leaderboard, LeaderboardRow } from '../../features/leaders/calls.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dateOf, exactTime, measured } from '../ui/format.ts';
import { t } from '../ui/words.ts';
import './podium.ts';
import { tableStyles } from './table-styles.ts';

/** A leaderboard that has rows: its podium, then its table. The user's own row sticks in view. */
@customElement('parlour-standings')
export class Standings extends ParlourElement {
  static override styles = [
    commonStyles,
    tableStyles,
    css`
      /* Not where rows have buttons, which it would slide over. */
      table:not(:has(button)) tr[aria-current] {
        position: sticky;
        z-index: 1;
        top: 0;
        bottom: 0;
      }
      @container (width < 32rem) {
        .date {
          display: none;
        }
        tr > :has(+ .date) {
          border-radius: 0 var(--radius) var(--radius) 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property() measure: Measure = 'time';
  /** Puts a button in place of each date. */
  @property({ attribute: false }) onOpen: ((row: LeaderboardRow) => void) | undefined;

  override render(): TemplateResult {
    const { rows } = this.leaderboard;
    return html`
      <parlour-podium .rows=${rows.slice(0, 3)} .measure=${this.measure}></parlour-podium>
      <table class="card figures" aria-label=${t('leaders-standings')}>
        <thead>
          <tr>
            <th scope="col">${t('leaders-column-rank')}</th>
            <th scope="col" class="player">${t('leaders-column-player')}</th>
            <th scope="col">${t(`leaders-column-${this.measure}`)}</th>
            ${this.measure === 'time' ? nothing : html`<th scope="col">${t('leaders-column-time')}</th>`}
            ${this.onOpen ? html`<th scope="col">${t('leaders-column-game')}</th>` : html`<th scope="col" class="date">${t('leaders-column-date')}</th>`}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => this.#row(row))}
        </tbody>
      </table>
    `;
  }

  #openCell(row: LeaderboardRow): TemplateResult {
    const open = (): void => this.onOpen?.(row);
    return html`<td>
      <button class="small" aria-label=${t('leaders-replay-of', { name: row.name })} @click=${open}>
        ${t('leaders-replay')}
      </button>
    </td>`;
  }

  #row(row: LeaderboardRow): TemplateResult {
    const isOwn = row.userId === this.leaderboard.ownRow?.userId;
    return html`
      <tr aria-current=${isOwn || nothing}>
        <td>${row.rank}</td>
        <th scope="row" class="player">
          <div>
            <parlour-avatar .face=${row.avatar}></parlour-avatar>
            <bdi class="clipped">${row.name}</bdi>
            ${isOwn ? html`<span class="muted small">${t('leaders-you')}</span>` : nothing}
          </div>
        </th>
        <td>
          <strong>${measured(this.measure, row)}</strong>
        </td>
        ${this.measure === 'time' ? nothing : html`<td>${exactTime(row.ms)}</td>`}
        ${this.onOpen ? this.#openCell(row) : html`<td class="date muted">${dateOf(row.achievedAt)}</td>`}
      </tr>
    `;
  }
}
