import { html, nothing, type TemplateResult } from 'lit';
import type { Failure } from '../../base/result.ts';
import { counted, isolated } from '../../games/words.ts';
import type { Contents, RestorePreview } from '../../shared/calls/data.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../components/call-form.ts';
import { dateOf } from '../format.ts';

const NAMES_LISTED = 5;

function listed(names: readonly string[]): string {
  const others = names.length - NAMES_LISTED;
  const shown = names.slice(0, NAMES_LISTED).map(isolated);
  return new Intl.ListFormat('en-GB').format(others > 0 ? [...shown, counted(others, 'other')] : shown);
}

function summary({ names, games, lastPlayedAt }: Contents): string {
  const latest = lastPlayedAt === null ? '' : `, the last on ${dateOf(lastPlayedAt)}`;
  return `${counted(names.length, 'player')} and ${counted(games, 'game')}${latest}`;
}

function whatIsReplaced({ inFile, present }: RestorePreview): TemplateResult {
  const leftOut = present.names.filter((name) => !inFile.names.includes(name));
  return html`
    <p>
      It takes the place of <strong>everybody’s</strong> games and records here: ${summary(present)}.
      ${leftOut.length > 0 ? html`<strong class="error">Not in the file: ${listed(leftOut)}.</strong>` : nothing}
    </p>
    <p class="muted">
      What is here now is backed up first, so this can be undone. Players who are in both keep today’s passwords.
      Everybody is logged out.
    </p>
  `;
}

/** Asks for a file, and restores it once the user has read what that means. Gives any refusal of the file. */
export async function restore(): Promise<Failure | null> {
  const checked = await bridge.call('previewRestore');
  if (!checked.ok) return checked;
  const preview = checked.value;
  if (!preview) return null;
  const replaces = preview.present.names.length > 0;
  await showForm({
    heading: replaces ? 'Replace everything with this file?' : 'Restore this file?',
    content: html`
      <p><strong>${preview.fileName}</strong> holds ${summary(preview.inFile)}.</p>
      ${replaces ? whatIsReplaced(preview) : nothing}
    `,
    action: replaces ? 'Replace everything' : 'Restore',
    isDangerous: replaces,
    submit: () => bridge.call('confirmRestore'),
  });
  return null;
}
