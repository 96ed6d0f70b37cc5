import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PREDECESSOR } from '../../../core/older-users.ts';
import { counted } from '../../../games/words.ts';
import { ask, askOrNotify, attempt } from '../../bridge.ts';
import { showDialog } from '../../components/dialog.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { restore } from '../../flows/restore.ts';
import { momentOf } from '../../format.ts';
import { notify } from '../../state/notices.ts';
import { actionRow, actionRowStyles } from './action-row.ts';
import './import-preview.ts';

async function announce(saving: Promise<string | null>): Promise<void> {
  const fileName = await saving;
  if (fileName !== null) notify(`Saved as “${fileName}”.`);
}

const exportEverything = (): Promise<void> => announce(askOrNotify('exportEverything'));

const sheetButton = (sheet: 'leaderboards' | 'games', label: string): TemplateResult =>
  html`<button @click=${() => announce(askOrNotify('exportSpreadsheet', { sheet }))}>${label}</button>`;

async function importOlderUsers(): Promise<void> {
  const preview = await askOrNotify('previewImport');
  if (!preview) return;
  const isConfirmed = await showDialog<boolean>(
    'Import these players?',
    (give) => html`<parlour-import-preview .preview=${preview} .answer=${give}></parlour-import-preview>`,
    { isWide: true },
  );
  const count = isConfirmed ? await askOrNotify('confirmImport') : null;
  if (count !== null) notify(`Imported ${counted(count, 'player')}.`);
}

@customElement('parlour-data-settings')
export class DataSettings extends ParlourElement {
  static override styles = [commonStyles, actionRowStyles];

  readonly #lastBackup = new Task(this, { task: () => ask('getLastBackupTime'), args: () => [] });

  override render(): TemplateResult {
    const lastBackup = this.#lastBackup.value;
    return html`
      <div class="stack">
        ${actionRow(
          'Backups',
          lastBackup ? `Made as you play. The last: ${momentOf(lastBackup)}` : 'Made as you play',
          html`<button @click=${() => attempt('showBackups')}>Show</button>`,
        )}
        ${actionRow(
          'Everything',
          'All players and games, as one file',
          html`<button @click=${exportEverything}>Export…</button> <button @click=${restore}>Restore…</button>`,
        )}
        ${actionRow(
          'Spreadsheets',
          'As CSV files',
          html`${sheetButton('games', 'My games…')} ${sheetButton('leaderboards', 'Leaderboards…')}`,
        )}
        ${actionRow(
          `The older ${PREDECESSOR.name}`,
          'Players and best times from its users.txt',
          html`<button @click=${importOlderUsers}>Import…</button>`,
        )}
      </div>
    `;
  }
}
