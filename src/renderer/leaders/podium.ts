import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Measure } from '../../features/leaders/leaderboards.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { measured } from '../ui/format.ts';

/** Second, first and third, from left to right. */
const STEP_ORDER = [1, 0, 2];

/** The top three as a picture. The table under it says the same to a screen reader. */
@customElement('parlour-podium')
export class Podium extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .podium {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 10rem));
        align-items: end;
        justify-content: center;
        gap: var(--space-2);
        padding-inline: var(--space-4);
        text-align: center;
      }
      parlour-avatar {
        --size: 3rem;
        margin: 0 auto var(--space-1);
      }
      .name {
        font-weight: 600;
      }
      .step {
        display: grid;
        place-items: center;
        height: 2.25rem;
        margin-top: var(--space-1);
        border: 1px solid transparent;
        border-radius: var(--radius) var(--radius) 0 0;
        background: var(--bronze);
        color: var(--ink-dark);
        font-size: var(--text-large);
        font-weight: 750;
      }
      .step[data-rank='1'] {
        height: 4.25rem;
        background: var(--gold);
      }
      .step[data-rank='2'] {
        height: 3.125rem;
        background: var(--silver);
      }
      .step.free {
        background: var(--raised);
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) rows: readonly LeaderboardRow[] = [];
  @property() measure: Measure = 'time';

  override render(): TemplateResult {
    return html`<div class="podium" aria-hidden="true">${STEP_ORDER.map((place) => this.#step(place))}</div>`;
  }

  #step(place: number): TemplateResult {
    const row = this.rows.at(place);
    if (!row) return html`<div class="step free" data-rank=${place + 1}>${place + 1}</div>`;
    return html`
      <div>
        <parlour-avatar .face=${row.avatar}></parlour-avatar>
        <p class="name clipped"><bdi>${row.name}</bdi></p>
        <p class="muted small figures">${measured(this.measure, row)}</p>
        <div class="step" data-rank=${row.rank}>${row.rank}</div>
      </div>
    `;
  }
}
