import { html, nothing, type TemplateResult } from 'lit';
import { message, type Message } from '../../base/message.ts';
import type { Failure, Result } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import { nameKey } from '../../features/accounts/names.ts';
import type { Name } from '../../games/game.ts';
import type { Contents, RestorePreview, UserFate } from '../../features/transfer/calls.ts';
import { attempt, bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { dateOf } from '../ui/format.ts';
import { login } from '../accounts/login.ts';
import { dismissEvery, showRefusal } from '../ui/notices.ts';
import { t, tHtml } from '../ui/words.ts';

const NAMES_LISTED = 5;

/** One at a time, since main holds only the file that was previewed last. */
const previews = new SerialQueue();

function shortened(names: readonly Name[]): Name[] {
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

const namesLeaving = (users: readonly UserFate[]): string[] =>
  users.flatMap(({ nameHere, nameInFile }) => (nameInFile === null && nameHere ? [nameHere] : []));

function whatIsReplaced({ present, users, lostGames }: RestorePreview): TemplateResult {
  const leftOut = shortened(namesLeaving(users.filter(({ isDeletedInFile }) => !isDeletedInFile)));
  const deleted = shortened(namesLeaving(users.filter(({ isDeletedInFile }) => isDeletedInFile)));
  const everybodys = html`<strong>${t('restore-everybodys')}</strong>`;
  return html`
    <p>
      ${tHtml('restore-replaces', { everybodys, contents: summary(present) })}
      ${leftOut.length > 0 ? html`<strong class="error">${t('restore-left-out', { names: leftOut })}</strong>` : nothing}
      ${deleted.length > 0 ? html`<strong class="error">${t('restore-deleted', { names: deleted })}</strong>` : nothing}
    </p>
    ${lostGames > 0 ? html`<p><strong class="error">${t('restore-lost-games', { count: lostGames })}</strong></p>` : nothing}
  `;
}

/** What the plan holds for the file's users, in a sentence for each kind of news. */
function newsOf(users: readonly UserFate[]): string[] {
  const inFile = users.flatMap(({ nameInFile, ...fate }) =>
    nameInFile === null ? [] : [{ ...fate, name: nameInFile }],
  );
  const leaving = new Set(namesLeaving(users).map(nameKey));
  const namesOf = (isMeant: (user: (typeof inFile)[number]) => boolean): string[] =>
    inFile.filter(isMeant).map(({ name }) => name);
  const lists = [
    ['namesakes', namesOf(({ name, nameHere }) => nameHere === null && leaving.has(nameKey(name)))],
    [
      'renamed',
      inFile.flatMap(({ name, nameHere }) =>
        nameHere === null || nameHere === name ? [] : [message('restore-renaming', { nameHere, name })],
      ),
    ],
    ['passwords-as-here', namesOf(({ password }) => password === 'as-here')],
    ['passwords-as-in-file', namesOf(({ password }) => password === 'as-in-file')],
    ['passwords-none', namesOf(({ password }) => password === 'none')],
  ] as const;
  return lists.flatMap(([kind, names]) =>
    names.length > 0 ? [t(`restore-users-${kind}`, { names: shortened(names) })] : [],
  );
}

async function declineBackupAhead(): Promise<void> {
  if (await attempt('declineBackupAhead')) dismissEvery('database-behind');
}

async function confirmRestore(checked: Result<RestorePreview | null>): Promise<Failure | null> {
  if (!checked.ok) return checked;
  const preview = checked.value;
  if (!preview) return null;
  const replaces = preview.present.names.length > 0;
  const file = html`<strong>${preview.fileName}</strong>`;
  const question = replaces ? t('restore-replace-question') : t('restore-question');
  const restored = await showForm({
    heading: preview.isAhead ? t('restore-ahead-question') : question,
    isWide: true,
    content: html`
      ${preview.isAhead ? html`<p>${t('restore-ahead-reason')}</p>` : nothing}
      <p>${tHtml('restore-file-holds', { file, contents: summary(preview.inFile) })}</p>
      ${preview.damaged.length > 0 ? html`<p class="error">${t('restore-damaged', { things: preview.damaged })}</p>` : nothing}
      ${replaces ? whatIsReplaced(preview) : nothing}
      <div>${newsOf(preview.users).map((news) => html`<p>${news}</p>`)}</div>
      ${replaces ? html`<p class="muted">${t('restore-can-be-undone')}</p>` : nothing}
    `,
    action: replaces ? t('restore-replace-confirm') : t('restore-confirm'),
    isDangerous: replaces,
    submit: () => bridge.call('confirmRestore'),
    detour: preview.isAhead ? { label: t('restore-ahead-decline'), take: declineBackupAhead } : undefined,
  });
  if (restored) dismissEvery('database-behind');
  return null;
}

/** Asks for a file, and restores it once the user has read what that means. Gives any refusal of the file. */
export const restore = (): Promise<Failure | null> =>
  previews.run(async () => confirmRestore(await bridge.call('previewRestore')));

function takeOffer(): void {
  void previews.run(async () => {
    const failed = await confirmRestore(await bridge.call('previewOfferedRestore'));
    if (failed) showRefusal(failed.error);
  });
}

/** Previews any file that main offers, now or once somebody has logged in. */
export function followRestoreOffers(): void {
  bridge.on('restoreOffered', takeOffer);
  login.onChange(takeOffer);
  takeOffer();
}
