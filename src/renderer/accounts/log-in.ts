import { html } from 'lit';
import { DAYS_TO_RESET, type User } from '../../features/accounts/calls.ts';
import { attempt, bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { passwordField, textField } from '../ui/fields.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import { t } from '../ui/words.ts';
import { newPasswordFields, withNewPassword } from './account-forms.ts';
import { showRecoveryCode } from './recovery-code.ts';

const loggingIn = oneAtATime();

const askForReset = ({ id: userId, name }: User): Promise<unknown> =>
  showForm({
    heading: t('reset-question', { name }),
    content: html`<p class="muted">${t('reset-explained', { days: DAYS_TO_RESET })}</p>`,
    action: t('reset-confirm'),
    submit: () => bridge.call('askForReset', { userId }),
  });

async function recover(user: User): Promise<void> {
  let reset: Promise<unknown> | undefined;
  const answer = await showForm({
    heading: t('recovery-use'),
    content: html`
      <p class="muted">${t('recovery-reminder')}</p>
      ${textField({ name: 'recoveryCode', label: t('recovery-code') })} ${newPasswordFields()}
    `,
    action: t('log-in-confirm'),
    submit: withNewPassword(({ recoveryCode, newPassword }) =>
      bridge.call('recover', { userId: user.id, recoveryCode, newPassword }),
    ),
    detour: { label: t('reset-no-code'), take: () => (reset = askForReset(user)) },
  });
  await reset;
  if (answer) await showRecoveryCode(answer.value);
}

/** Asks for the user's password first, in their own language, if they have one. */
export function logIn(user: User, how: 'logIn' | 'undoDeletion' = 'logIn'): Promise<unknown> {
  const { id: userId, name, hasPassword } = user;
  if (!hasPassword) return attempt(how, { userId, password: '' });
  return loggingIn(async () => {
    let recovery: Promise<void> | undefined;
    await attempt('greet', { userId });
    await showForm({
      heading: t('log-in-heading', { name }),
      content: passwordField(),
      action: t('log-in-confirm'),
      submit: ({ password }) => bridge.call(how, { userId, password }),
      detour: { label: t('log-in-forgot'), take: () => (recovery = recover(user)) },
    });
    await recovery;
    return attempt('greet', { userId: null });
  });
}
