import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { message, type Message } from '../../base/message.ts';
import { ok, type Result } from '../../base/result.ts';
import type { SharedFolderStatus } from '../../features/transfer/calls.ts';
import { PREDECESSOR } from '../../features/transfer/older-users.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { actionRow, actionRowStyles } from '../ui/action-row.ts';
import { showForm } from '../ui/call-form.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { momentOf } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';
import { importFile, importSharedFile } from './importing.ts';
import { importOlderUsers } from './older-users-preview.ts';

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

async function undoImport(file: string): Promise<Outcome> {
  const isUndone = await showForm({
    heading: t('import-undo-question', { file }),
    content: html`<p class="muted">${t('import-undo-cost')}</p>`,
    action: t('import-undo-confirm'),
    isDangerous: true,
    submit: () => bridge.call('undoImport'),
  });
  return isUndone && ok(message('import-undone'));
}

@customElement('parlour-data-settings')
export class DataSettings extends ParlourElement {
  static override styles = [
    commonStyles,
    actionRowStyles,
    css`
      details > div {
        margin-top: var(--space-3);
      }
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

  readonly #status = new Task(this, { task: () => ask('getDataStatus'), args: () => [] });
  #stopListening?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = bridge.on('dataStatusChanged', () => void this.#status.run());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  override render(): TemplateResult {
    const { lastBackupAt, lastImport, sharedFolder } = this.#status.value ?? {};
    return html`
      <div class="stack" aria-busy=${this.isBusy}>
        ${this.#sharedFolder(sharedFolder)}
        ${actionRow(
          t('data-everything'),
          t('data-everything-detail'),
          html`${this.#button(t('data-export'), exportEverything)} ${this.#button(t('data-import'), importFile)}`,
        )}
        ${
          lastImport &&
          actionRow(
            t('data-last-import'),
            lastImport,
            this.#button(t('data-undo-import'), () => undoImport(lastImport)),
          )
        }
        ${actionRow(
          t('data-backups'),
          lastBackupAt ? t('data-backups-last', { when: momentOf(lastBackupAt) }) : t('data-backups-detail'),
          html`<button @click=${() => attempt('showBackups')}>${t('data-show-backups')}</button>`,
        )}
        <details>
          <summary>${t('data-more')}</summary>
          <div class="stack">
            ${actionRow(
              t('data-spreadsheets'),
              t('data-spreadsheets-detail'),
              html`${this.#button(t('data-export-games'), exportGames)}
              ${this.#button(t('data-export-leaderboards'), exportLeaderboards)}`,
            )}
            ${actionRow(
              t('data-older-program', { program: PREDECESSOR.name }),
              t('data-older-program-detail'),
              this.#button(t('data-import'), importOlderUsers),
            )}
          </div>
        </details>
      </div>
      <div role="status">
        ${this.outcome && (this.outcome.ok ? html`<p>${say(this.outcome.value)}</p>` : html`<p class="error">${say(this.outcome.error)}</p>`)}
      </div>
    `;
  }

  #button(label: string, action: () => Promise<Outcome>): TemplateResult {
    return html`<button @click=${() => this.#run(action)}>${label}</button>`;
  }

  #sharedFolder(status?: SharedFolderStatus | null): TemplateResult {
    const choose = html`<button @click=${() => attempt('chooseSharedFolder')}>${t('shared-choose')}</button>`;
    if (!status) return actionRow(t('shared-folder'), t('shared-folder-detail'), choose);
    const { folder, succeededAt, problems, waitingFiles } = status;
    const lines = [...problems.map(say), ...(succeededAt ? [t('shared-last', { when: momentOf(succeededAt) })] : [])];
    return html`
      ${actionRow(
        t('shared-folder'),
        html`<bdi>${folder}</bdi>${lines.map((line) => html`<br />${line}`)}`,
        html`<button @click=${() => attempt('stopSharing')}>${t('shared-stop')}</button>`,
      )}
      ${waitingFiles.map((file) =>
        actionRow(
          t('shared-waiting'),
          file,
          this.#button(t('shared-answer'), () => importSharedFile(file)),
        ),
      )}
    `;
  }

  async #run(action: () => Promise<Outcome>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.outcome] = [true, null];
    this.outcome = await action();
    this.isBusy = false;
    void this.#status.run();
    await this.updateComplete;
    this.find('[role=status] p')?.scrollIntoView({ block: 'nearest' });
  }
}
