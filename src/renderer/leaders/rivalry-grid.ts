import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Household, HouseholdRow } from '../../features/leaders/household.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { t } from '../ui/words.ts';

const LEADS = ['behind', 'level', 'ahead'];

/** Who leads whom: each user's wins and losses against each of the others. */
@customElement('parlour-rivalry-grid')
export class RivalryGrid extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .card {
        padding: var(--space-3);
        overflow-x: auto;
      }
      table {
        margin-inline: auto;
        border-spacing: var(--space-1);
      }
      th {
        font-weight: 550;
      }
      th div {
        --size: 1.75rem;
        display: flex;
        align-items: center;
        gap: var(--space-2);
        max-width: 9rem;
        padding-inline-end: var(--space-2);
      }
      thead th div {
        flex-direction: column;
        gap: 0;
        width: 3.75rem;
        padding: 0;
        font-size: var(--text-small);
      }
      thead bdi {
        max-width: 100%;
      }
      tbody td {
        position: relative;
        height: 2.5rem;
        border-radius: var(--radius);
        background: var(--page);
        text-align: center;
      }
      tbody .self {
        background: none;
      }
      tbody .level {
        background: var(--raised);
      }
      tbody .ahead {
        background: color-mix(in srgb, var(--good) 24%, var(--surface));
        font-weight: 700;
      }
      tbody .behind {
        background: color-mix(in srgb, var(--danger) 12%, var(--surface));
      }
    `,
  ];

  @property({ attribute: false }) household!: Household;

  override render(): TemplateResult {
    const { rows, rivalries } = this.household;
    const players = rows.filter((row) => rivalries.some(({ userId }) => userId === row.userId));
    const heading = (scope: 'row' | 'col', { avatar, name }: HouseholdRow): TemplateResult => html`
      <th scope=${scope}>
        <div><parlour-avatar .face=${avatar}></parlour-avatar><bdi class="clipped">${name}</bdi></div>
      </th>
    `;
    return html`
      <div class="card" role="group" tabindex="0" aria-label=${t('household-grid-about')}>
        <table class="figures" aria-label=${t('household-grid-heading')}>
          <thead>
            <tr>
              <td></td>
              ${players.map((rival) => heading('col', rival))}
            </tr>
          </thead>
          <tbody>
            ${players.map(
              (player) =>
                html`<tr>
                  ${heading('row', player)} ${players.map((rival) => this.#cell(player, rival))}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
    `;
  }

  #cell(player: HouseholdRow, rival: HouseholdRow): TemplateResult {
    const met = this.household.rivalries.find(
      ({ userId, rivalId }) => userId === player.userId && rivalId === rival.userId,
    );
    if (!met) return html`<td class=${player === rival ? 'self' : ''}></td>`;
    const { wins, draws, losses } = met.tally;
    const inWords = t('household-grid-cell', { wins, draws, losses });
    return html`
      <td class=${LEADS[Math.sign(wins - losses) + 1]} title=${inWords}>
        <span aria-hidden="true">${t('household-grid-score', { wins, losses })}</span>
        <span class="for-readers">${inWords}</span>
      </td>
    `;
  }
}
