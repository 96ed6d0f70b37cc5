import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { counted, isolated } from '../../../games/words.ts';
import {
  changesSomething,
  type ImportOutcome,
  type ImportPreview,
  type ImportRow,
} from '../../../shared/calls/data.ts';
import { bridge } from '../../bridge.ts';
import { showForm } from '../../components/call-form.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { passwordField } from '../../components/fields.ts';
import { exactTime } from '../../format.ts';

const OUTCOMES: Readonly<Record<ImportOutcome, string>> = {
  'new-user': 'New player',
  'new-record': 'Gets this record',
  unchanged: 'No change',
  'needs-password': 'Left out: has a password',
  'deleted-user': 'Left out: deleted',
};

/** What an import would do, player by player. */
@customElement('parlour-import-preview')
export class ImportPreviewTable extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .scroller {
        max-height: 50vh;
        overflow: auto;
      }
      table {
        width: 100%;
        border-spacing: 0;
      }
      th,
      td {
        height: 2.5rem;
        padding: 0 var(--space-3);
        border-bottom: 1px solid var(--line);
        text-align: start;
        white-space: nowrap;
      }
      thead th {
        position: sticky;
        top: 0;
        background: var(--surface);
        color: var(--muted);
        font-size: var(--text-small);
        font-weight: 500;
      }
      tbody th {
        width: 100%;
        max-width: 0;
        font-weight: 550;
      }
      .time {
        text-align: end;
      }
      td button {
        min-height: 2rem;
        color: var(--text);
        margin-inline-start: var(--space-2);
      }
      ul {
        padding: var(--space-3);
        list-style: none;
      }
    `,
  ];

  @property({ attribute: false }) preview!: ImportPreview;
  @property({ attribute: false }) answer!: (isConfirmed: boolean) => void;

  override render(): TemplateResult {
    const { rows, problems } = this.preview;
    const changes = rows.filter(changesSomething).length;
    const leftOut = problems.length > 0 ? ` ${counted(problems.length, 'line')} cannot be read: see the end.` : '';
    return html`
      <div class="stack">
        <p class="muted">
          Their times are shown under the leaderboard as earlier records, and are not ranked.${leftOut}
        </p>
        <div class="scroller" tabindex="0" role="group" aria-label="Players in the file">
          <table>
            <thead>
              <tr>
                <th scope="col">Player</th>
                <th scope="col" class="time">Best time</th>
                <th scope="col">What happens</th>
              </tr>
            </thead>
            <tbody>
              ${rows.map((row) => this.#row(row))}
            </tbody>
          </table>
          <ul class="error small" ?hidden=${problems.length === 0}>
            ${problems.map((problem) => html`<li>${problem}</li>`)}
          </ul>
        </div>
        <div class="row end">
          <button @click=${() => this.answer(false)}>Cancel</button>
          <button class="primary" ?disabled=${changes === 0} @click=${() => this.answer(true)}>
            ${changes === 0 ? 'Nothing to import' : `Import ${counted(changes, 'player')}`}
          </button>
        </div>
      </div>
    `;
  }

  #row(row: ImportRow): TemplateResult {
    const { name, ms, outcome, userId } = row;
    const unlock =
      outcome === 'needs-password' && userId !== null
        ? html`<button aria-label="Unlock ${name}" @click=${() => this.#unlock(userId, name)}>Unlock…</button>`
        : nothing;
    return html`
      <tr>
        <th scope="row" class="clipped"><bdi>${name}</bdi></th>
        <td class="time figures">${ms === null ? html`<span class="muted">No win yet</span>` : exactTime(ms)}</td>
        <td class=${changesSomething(row) ? '' : 'muted'}>${OUTCOMES[outcome]}${unlock}</td>
      </tr>
    `;
  }

  async #unlock(userId: number, name: string): Promise<void> {
    const unlocked = await showForm({
      heading: `${isolated(name)}, is this your record?`,
      content: passwordField(),
      action: 'Unlock',
      submit: ({ password }) => bridge.call('unlockImport', { userId, password }),
    });
    if (!unlocked) return;
    this.preview = unlocked.value;
    // The button that had the focus goes.
    this.find('.scroller')?.focus();
  }
}
