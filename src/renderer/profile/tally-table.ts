import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { OUTCOMES } from '../../features/profile/results.ts';
import type { Tally } from '../../games/ladder.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { wholeFigure } from '../ui/format.ts';
import { t } from '../ui/words.ts';

const ROWS_AT_FIRST = 5;

interface TallyRow {
  readonly opponent: TemplateResult;
  readonly tally: Tally;
}

function rowFor({ opponent, tally }: TallyRow): TemplateResult {
  const parts = OUTCOMES.map((outcome) => ({ outcome, count: tally[outcome] }));
  return html`
    <tr>
      <th scope="row">
        <div class="opponent">${opponent}</div>
        <div class="bar">
          ${parts.map(({ outcome, count }) => html`<i class=${outcome} ?hidden=${count === 0} ${cssVariables({ '--count': count })}></i>`)}
        </div>
      </th>
      ${parts.map(({ count }) => html`<td class=${count === 0 ? 'muted' : ''}>${wholeFigure(count)}</td>`)}
    </tr>
  `;
}

/** Wins, draws and losses against each of some opponents. */
@customElement('parlour-tally-table')
export class TallyTable extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      table {
        width: 100%;
        border-spacing: 0;
      }
      th,
      td {
        padding: var(--space-2) 0 0 var(--space-3);
        font-weight: 550;
        text-align: end;
      }
      thead th {
        padding-top: 0;
        color: var(--muted);
        font-size: var(--text-small);
        font-weight: 500;
      }
      th:first-child {
        width: 100%;
        max-width: 0;
        padding-inline-start: 0;
        text-align: start;
      }
      button {
        min-height: 2rem;
        margin-top: var(--space-3);
      }
      .opponent {
        --size: 1.375rem;
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      .bar {
        display: flex;
        gap: 2px;
        height: 0.375rem;
        margin-top: var(--space-1);
        overflow: hidden;
        border-radius: 1rem;
        background: var(--raised);
      }
      i {
        flex: var(--count);
        background: var(--outline);
      }
      .wins {
        background: var(--good);
      }
      .losses {
        background: var(--danger);
      }
    `,
  ];

  /** What the opponents are: "Head to head". */
  @property() heading = '';
  @property({ attribute: false }) rows: readonly TallyRow[] = [];
  @state() private showsAll = false;

  override render(): TemplateResult {
    return html`
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">${this.heading}</th>
            ${OUTCOMES.map((outcome) => html`<th scope="col">${t(`profile-column-${outcome}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${(this.showsAll ? this.rows : this.rows.slice(0, ROWS_AT_FIRST)).map(rowFor)}
        </tbody>
      </table>
      <button
        class="small"
        ?hidden=${this.rows.length <= ROWS_AT_FIRST}
        @click=${() => (this.showsAll = !this.showsAll)}
      >
        ${this.showsAll ? t('profile-show-fewer') : t('profile-show-all', { count: this.rows.length })}
      </button>
    `;
  }
}
