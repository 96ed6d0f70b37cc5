// Importing an export or a backup: its progress, its preview, and the questions that it asks.
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { message, type Message } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { User } from '../../features/accounts/calls.ts';
import type { ImportPreview } from '../../features/transfer/calls.ts';
import type { Name } from '../../games/game.ts';
import { login } from '../accounts/login.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { passwordField } from '../ui/fields.ts';
import { showRefusal } from '../ui/notices.ts';
import { Observable } from '../ui/observable.ts';
import { showToast } from '../ui/toast.ts';
import { say, t } from '../ui/words.ts';

const NAMES_LISTED = 5;

/** One at a time, since main holds only the file that was previewed last. */
const imports = new SerialQueue();

const progress = new Observable(0);
bridge.on('importProgressed', (fraction) => progress.set(fraction));

@customElement('parlour-import-progress')
export class ImportProgress extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      progress {
        width: 100%;
        accent-color: var(--accent);
      }
    `,
  ];

  constructor() {
    super();
    this.watch(progress);
  }

  override render(): TemplateResult {
    return html`<progress aria-label=${t('import-taking')} value=${progress.value || nothing}></progress>`;
  }
}

/** Shows how far main has come with a file, from when it first says so. */
async function withProgress<Value>(heading: string, work: Promise<Value>): Promise<Value> {
  const done = new AbortController();
  const stop = bridge.on('importProgressed', () => {
    stop();
    const bar = html`<parlour-import-progress></parlour-import-progress>`;
    void showDialog(heading, () => bar, { needsAnswer: true, signal: done.signal });
  });
  return work.finally(() => {
    stop();
    done.abort();
  });
}

/** Whether a user here and a stranger of their name in the file are one person. The answer is the form's field of their id. */
function namesakeFields({ id, name, hasPassword }: User): TemplateResult {
  const answer = (value: 'same' | 'two', label: string): TemplateResult =>
    html`<label><input type="radio" name=${id} value=${value} required @change=${showPassword} /> ${label}</label>`;
  function showPassword({ target }: Event): void {
    const radio = target as HTMLInputElement;
    radio.closest('fieldset')?.nextElementSibling?.toggleAttribute('hidden', !hasPassword || radio.value !== 'same');
  }
  return html`
    <fieldset class="field">
      <legend>${t('import-namesake', { name })}</legend>
      <div class="segments">${answer('same', t('import-same-person'))} ${answer('two', t('import-two-people'))}</div>
    </fieldset>
    <div hidden>${passwordField(t('import-password-of', { name }), `password-${id}`)}</div>
  `;
}

function shortened(names: readonly Name[]): Name[] {
  const count = names.length - NAMES_LISTED;
  return count > 0 ? [...names.slice(0, NAMES_LISTED), message('import-others', { count })] : [...names];
}

function newsIn({ newNames, withoutPassword, counts }: ImportPreview): string[] {
  const things = (['games', 'evenings', 'studies', 'cards', 'times', 'users'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => message(`import-count-${kind}`, { count: counts[kind] }));
  return [
    things.length > 0 && t('import-brings', { things }),
    newNames.length > 0 && t('import-new-users', { names: shortened(newNames) }),
    withoutPassword.length > 0 &&
      (withoutPassword.length === newNames.length
        ? t('import-no-passwords', { count: newNames.length })
        : t('import-without-password', { names: shortened(withoutPassword) })),
  ].filter((line) => line !== false);
}

/** How it went; null if the user thought better of it. */
type Outcome = Result<Message> | null;

async function confirmImport(previewing: Promise<Result<ImportPreview | null>>): Promise<Outcome> {
  const checked = await withProgress(t('import-checking'), previewing);
  if (!checked.ok) return checked;
  if (!checked.value) return null;
  const { fileName: file, namesakes, leftOut } = checked.value;
  const news = newsIn(checked.value);
  if (news.length + namesakes.length === 0)
    return leftOut > 0 ? failure('import-left-out', { count: leftOut }) : ok(message('import-nothing-new', { file }));
  const isImported = await showForm({
    heading: t('import-file-question', { file }),
    content: html`
      ${news.map((line) => html`<p>${line}</p>`)}
      ${leftOut > 0 ? html`<p class="error">${t('import-left-out', { count: leftOut })}</p>` : nothing}
      ${namesakes.map(namesakeFields)}
      <p class="muted">${t('import-only-adds')}</p>
    `,
    action: t('import-file-confirm'),
    submit(fields) {
      const samePeople = namesakes
        .filter(({ id }) => fields[id] === 'same')
        .map(({ id }) => ({ userId: id, password: fields[`password-${id}`] }));
      return withProgress(t('import-taking'), bridge.call('confirmImport', { samePeople }));
    },
  });
  return isImported && ok(message('import-file-done', { file }));
}

/** Asks for a file, and imports it once the user has read what it brings. */
export const importFile = (): Promise<Outcome> => imports.run(() => confirmImport(bridge.call('previewImport')));

export const importSharedFile = (fileName: string): Promise<Outcome> =>
  imports.run(() => confirmImport(bridge.call('previewSharedFile', { fileName })));

function tell(outcome: Outcome): void {
  if (outcome?.ok) showToast(say(outcome.value));
  else if (outcome) showRefusal(outcome.error);
}

export const importOnWelcome = (): Promise<void> => importFile().then(tell);

/** Previews any file that was opened with Parlour, now or once somebody has logged in. */
export function followImportOffers(): void {
  const takeOffer = (): void => void imports.run(() => confirmImport(bridge.call('previewOfferedImport'))).then(tell);
  bridge.on('importOffered', takeOffer);
  login.onChange(takeOffer);
  takeOffer();
}
