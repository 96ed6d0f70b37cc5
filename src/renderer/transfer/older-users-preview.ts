import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { message, type Message } from '../../base/message.ts';
import { ok, type Result } from '../../base/result.ts';
import { changesSomething, type OlderUserRow, type OlderUsersPreview } from '../../features/transfer/calls.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { passwordField } from '../ui/fields.ts';
import { exactTime } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';

/** What an import would do, player by player. */
@customElement('parlour-older-users')
export class OlderUsersTable extends ParlourElement {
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

  @property({ attribute: false }) preview!: OlderUsersPreview;
  @property({ attribute: false }) answer!: (isConfirmed: boolean) => void;

  override render(): TemplateResult {
    const { rows, problems, merges } = this.preview;
    const changes = rows.filter(changesSomething).length;
    const leftOut = problems.length > 0 ? t('import-unread-lines', { count: problems.length }) : nothing;
    const merged = merges.length > 0 ? t('import-merged-lines', { count: merges.length }) : nothing;
    return html`
      <div class="stack">
        <p class="muted">${t('import-not-ranked')} ${leftOut} ${merged}</p>
        <div class="scroller" tabindex="0" role="group" aria-label=${t('import-table')}>
          <table>
            <thead>
              <tr>
                <th scope="col">${t('import-column-player')}</th>
                <th scope="col" class="time">${t('import-column-time')}</th>
                <th scope="col">${t('import-column-outcome')}</th>
              </tr>
            </thead>
            <tbody>
              ${rows.map((row) => this.#row(row))}
            </tbody>
          </table>
          <ul class="muted small" ?hidden=${merges.length === 0}>
            ${merges.map((merge) => html`<li>${say(merge)}</li>`)}
          </ul>
          <ul class="error small" ?hidden=${problems.length === 0}>
            ${problems.map((problem) => html`<li>${say(problem)}</li>`)}
          </ul>
        </div>
        <div class="row end">
          <button @click=${() => this.answer(false)}>${t('cancel')}</button>
          <button class="primary" ?disabled=${changes === 0} @click=${() => this.answer(true)}>
            ${changes === 0 ? t('import-nothing') : t('import-confirm', { count: changes })}
          </button>
        </div>
      </div>
    `;
  }

  #row(row: OlderUserRow): TemplateResult {
    const { name, ms, outcome, userId } = row;
    const unlock =
      outcome === 'needs-password' && userId !== null
        ? html`<button aria-label=${t('import-unlock-named', { name })} @click=${() => this.#unlock(userId, name)}>
            ${t('import-unlock')}
          </button>`
        : nothing;
    return html`
      <tr>
        <th scope="row" class="clipped"><bdi>${name}</bdi></th>
        <td class="time figures">
          ${ms === null ? html`<span class="muted">${t('import-no-win')}</span>` : exactTime(ms)}
        </td>
        <td class=${changesSomething(row) ? '' : 'muted'}>${t(`import-outcome-${outcome}`)}${unlock}</td>
      </tr>
    `;
  }

  async #unlock(userId: number, name: string): Promise<void> {
    const unlocked = await showForm({
      heading: t('import-unlock-question', { name }),
      content: passwordField(),
      action: t('import-unlock-confirm'),
      submit: ({ password }) => bridge.call('unlockOlderUser', { userId, password }),
    });
    if (!unlocked) return;
    this.preview = unlocked.value;
    // The button that had the focus goes.
    this.find('.scroller')?.focus();
  }
}

/** Asks for the older program's file, and gives how the import went. Null if the user thought better of it. */
export async function importOlderUsers(): Promise<Result<Message> | null> {
  const preview = await bridge.call('previewOlderUsers');
  if (!preview.ok) return preview;
  if (!preview.value) return null;
  const isConfirmed = await showDialog<boolean>(
    t('import-question'),
    (give) => html`<parlour-older-users .preview=${preview.value} .answer=${give}></parlour-older-users>`,
    { isWide: true },
  );
  if (!isConfirmed) return null;
  const count = await bridge.call('importOlderUsers');
  return count.ok ? ok(message('import-done', { count: count.value })) : count;
}
