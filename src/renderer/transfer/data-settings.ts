import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { message, type Message } from '../../base/message.ts';
import { PREDECESSOR } from '../../features/transfer/older-users.ts';
import { ok, type Result } from '../../base/result.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { restore } from './restore.ts';
import { momentOf } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';
import { actionRow, actionRowStyles } from '../ui/action-row.ts';
import './import-preview.ts';

/** How an action went; null if the user thought better of it. */
type Outcome = Result<Message> | null;

async function saved(saving: Promise<Result<string | null>>): Promise<Outcome> {
  const result = await saving;
  if (!result.ok) return result;
  return result.value === null ? null : ok(message('data-saved-as', { file: result.value }));
}

const exportEverything = (): Promise<Outcome> => saved(bridge.call('exportEverything'));
const exportGames = (): Promise<Outcome> => saved(bridge.call('exportSpreadsheet', { sheet: 'games' }));
const exportLeaderboards = (): Promise<Outcome> => saved(bridge.call('exportSpreadsheet', { sheet: 'leaderboards' }));

async function importOlderUsers(): Promise<Outcome> {
  const preview = await bridge.call('previewImport');
  if (!preview.ok) return preview;
  if (!preview.value) return null;
  const isConfirmed = await showDialog<boolean>(
    t('import-question'),
    (give) => html`<parlour-import-preview .preview=${preview.value} .answer=${give}></parlour-import-preview>`,
    { isWide: true },
  );
  if (!isConfirmed) return null;
  const count = await bridge.call('confirmImport');
  return count.ok ? ok(message('import-done', { count: count.value })) : count;
}

@customElement('parlour-data-settings')
export class DataSettings extends ParlourElement {
  static override styles = [
    commonStyles,
    actionRowStyles,
    css`
      [role='status'] p {
        margin-top: var(--space-4);
        padding: var(--space-2) var(--space-3);
        border-radius: var(--radius);
        background: var(--accent-wash);
        overflow-wrap: anywhere;
        scroll-margin: var(--space-5);
      }
    `,
  ];

  @state() private outcome: Outcome = null;
  @state() private isBusy = false;

  readonly #lastBackup = new Task(this, { task: () => ask('getLastBackupTime'), args: () => [] });

  override render(): TemplateResult {
    const lastBackup = this.#lastBackup.value;
    const button = (label: string, action: () => Promise<Outcome>): TemplateResult =>
      html`<button @click=${() => this.#run(action)}>${label}</button>`;
    return html`
      <div class="stack" aria-busy=${this.isBusy}>
        ${actionRow(
          t('data-backups'),
          lastBackup ? t('data-backups-last', { when: momentOf(lastBackup) }) : t('data-backups-detail'),
          html`<button @click=${() => attempt('showBackups')}>${t('data-show-backups')}</button>`,
        )}
        ${actionRow(
          t('data-everything'),
          t('data-everything-detail'),
          html`${button(t('data-export'), exportEverything)} ${button(t('data-restore'), restore)}`,
        )}
        ${actionRow(
          t('data-spreadsheets'),
          t('data-spreadsheets-detail'),
          html`${button(t('data-export-games'), exportGames)}
          ${button(t('data-export-leaderboards'), exportLeaderboards)}`,
        )}
        ${actionRow(
          t('data-older-program', { program: PREDECESSOR.name }),
          t('data-older-program-detail'),
          button(t('data-import'), importOlderUsers),
        )}
      </div>
      <div role="status">
        ${this.outcome && (this.outcome.ok ? html`<p>${say(this.outcome.value)}</p>` : html`<p class="error">${say(this.outcome.error)}</p>`)}
      </div>
    `;
  }

  async #run(action: () => Promise<Outcome>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.outcome] = [true, null];
    this.outcome = await action();
    this.isBusy = false;
    await this.updateComplete;
    this.find('[role=status] p')?.scrollIntoView({ block: 'nearest' });
  }
}
