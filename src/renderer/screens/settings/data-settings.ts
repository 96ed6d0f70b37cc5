import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { PREDECESSOR } from '../../../core/older-users.ts';
import { ok, type Result } from '../../../base/result.ts';
import { counted } from '../../../games/words.ts';
import { ask, attempt, bridge } from '../../bridge.ts';
import { showDialog } from '../../components/dialog.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { restore } from '../../flows/restore.ts';
import { momentOf } from '../../format.ts';
import { actionRow, actionRowStyles } from './action-row.ts';
import './import-preview.ts';

/** How an errand went, in a sentence; null if the user thought better of it. */
type Outcome = Result<string> | null;

async function saved(saving: Promise<Result<string | null>>): Promise<Outcome> {
  const result = await saving;
  if (!result.ok) return result;
  return result.value === null ? null : ok(`Saved as “${result.value}”.`);
}

const exportEverything = (): Promise<Outcome> => saved(bridge.call('exportEverything'));
const exportGames = (): Promise<Outcome> => saved(bridge.call('exportSpreadsheet', { sheet: 'games' }));
const exportLeaderboards = (): Promise<Outcome> => saved(bridge.call('exportSpreadsheet', { sheet: 'leaderboards' }));

async function importOlderUsers(): Promise<Outcome> {
  const preview = await bridge.call('previewImport');
  if (!preview.ok) return preview;
  if (!preview.value) return null;
  const isConfirmed = await showDialog<boolean>(
    'Import these players?',
    (give) => html`<parlour-import-preview .preview=${preview.value} .answer=${give}></parlour-import-preview>`,
    { isWide: true },
  );
  if (!isConfirmed) return null;
  const count = await bridge.call('confirmImport');
  return count.ok ? ok(`Imported ${counted(count.value, 'player')}.`) : count;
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
    const button = (label: string, errand: () => Promise<Outcome>): TemplateResult =>
      html`<button @click=${() => this.#run(errand)}>${label}</button>`;
    return html`
      <div class="stack" aria-busy=${this.isBusy}>
        ${actionRow(
          'Backups',
          lastBackup ? `Made as you play. The last: ${momentOf(lastBackup)}` : 'Made as you play',
          html`<button @click=${() => attempt('showBackups')}>Show</button>`,
        )}
        ${actionRow(
          'Everything',
          'All players and games, as one file',
          html`${button('Export…', exportEverything)} ${button('Restore…', restore)}`,
        )}
        ${actionRow(
          'Spreadsheets',
          'As CSV files',
          html`${button('My games…', exportGames)} ${button('Leaderboards…', exportLeaderboards)}`,
        )}
        ${actionRow(
          `The older ${PREDECESSOR.name}`,
          'Players and best times from its users.txt',
          button('Import…', importOlderUsers),
        )}
      </div>
      <div role="status">
        ${this.outcome && (this.outcome.ok ? html`<p>${this.outcome.value}</p>` : html`<p class="error">${this.outcome.error}</p>`)}
      </div>
    `;
  }

  async #run(errand: () => Promise<Outcome>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.outcome] = [true, null];
    this.outcome = await errand();
    this.isBusy = false;
    await this.updateComplete;
    this.find('[role=status] p')?.scrollIntoView({ block: 'nearest' });
  }
}
