import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type GameId, games } from '../../games/registry.ts';
import type { EarlierRecord } from '../../features/transfer/calls.ts';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { exactTime } from '../ui/format.ts';
import { t } from '../ui/words.ts';

const recordRow = ({ name, ms }: EarlierRecord): TemplateResult =>
  html`<li><bdi class="clipped">${name}</bdi> <span class="figures">${exactTime(ms)}</span></li>`;

/** Imported best times, if the game has any. */
@customElement('parlour-earlier-records')
export class EarlierRecords extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
      ul {
        padding: 0;
        columns: 14rem;
        column-gap: var(--space-6);
      }
      li {
        display: flex;
        justify-content: space-between;
        gap: var(--space-3);
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
        break-inside: avoid;
      }
    `,
  ];

  @property() gameId!: GameId;

  readonly #records = new Task(this, {
    task: ([gameId]) => ask('listEarlierRecords', { gameId }),
    args: () => [this.gameId] as const,
  });

  override render(): TemplateResult | typeof nothing {
    const records = this.#records.value ?? [];
    const { predecessor } = games[this.gameId].ranking;
    if (!predecessor || records.length === 0) return nothing;
    return html`
      <section class="card stack" aria-labelledby="heading">
        <div>
          <h2 id="heading">${t('leaders-earlier-heading')}</h2>
          <p class="muted small">${t('leaders-earlier-text', { program: predecessor })}</p>
        </div>
        <ul>
          ${records.map(recordRow)}
        </ul>
      </section>
    `;
  }
}
