import { html, nothing, type TemplateResult } from 'lit';
import { message, type Message } from '../../base/message.ts';
import type { Failure } from '../../base/result.ts';
import type { Name } from '../../games/game.ts';
import type { Contents, RestorePreview } from '../../shared/calls/data.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../components/call-form.ts';
import { dateOf } from '../format.ts';
import { t, tHtml } from '../words.ts';

const NAMES_LISTED = 5;

function shortened(names: readonly string[]): Name[] {
  const count = names.length - NAMES_LISTED;
  return count > 0 ? [...names.slice(0, NAMES_LISTED), message('restore-others', { count })] : [...names];
}

function summary({ names, games, lastPlayedAt }: Contents): Message {
  const counts = {
    players: message('restore-players', { count: names.length }),
    games: message('restore-games', { count: games }),
  };
  return lastPlayedAt === null
    ? message('restore-contents', counts)
    : message('restore-contents-dated', { ...counts, date: dateOf(lastPlayedAt) });
}

function whatIsReplaced({ inFile, present }: RestorePreview): TemplateResult {
  const leftOut = shortened(present.names.filter((name) => !inFile.names.includes(name)));
  const everybodys = html`<strong>${t('restore-everybodys')}</strong>`;
  return html`
    <p>
      ${tHtml('restore-replaces', { everybodys, contents: summary(present) })}
      ${leftOut.length > 0 ? html`<strong class="error">${t('restore-left-out', { names: leftOut })}</strong>` : nothing}
    </p>
    <p class="muted">${t('restore-can-be-undone')}</p>
  `;
}

/** Asks for a file, and restores it once the user has read what that means. Gives any refusal of the file. */
export async function restore(): Promise<Failure | null> {
  const checked = await bridge.call('previewRestore');
  if (!checked.ok) return checked;
  const preview = checked.value;
  if (!preview) return null;
  const replaces = preview.present.names.length > 0;
  const file = html`<strong>${preview.fileName}</strong>`;
  await showForm({
    heading: replaces ? t('restore-replace-question') : t('restore-question'),
    content: html`
      <p>${tHtml('restore-file-holds', { file, contents: summary(preview.inFile) })}</p>
      ${replaces ? whatIsReplaced(preview) : nothing}
    `,
    action: replaces ? t('restore-replace-confirm') : t('restore-confirm'),
    isDangerous: replaces,
    submit: () => bridge.call('confirmRestore'),
  });
  return null;
}
