import { html } from 'lit';
import type { User } from '../../features/accounts/calls.ts';
import { attempt, bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { passwordField, textField } from '../ui/fields.ts';
import { showRecoveryCode } from './recovery-code.ts';
import { t } from '../ui/words.ts';
import { newPasswordFields, withNewPassword } from './new-password.ts';

async function recover(userId: number): Promise<void> {
  const answer = await showForm({
    heading: t('recovery-use'),
    content: html`
      <p class="muted">${t('recovery-reminder')}</p>
      ${textField({ name: 'recoveryCode', label: t('recovery-code') })} ${newPasswordFields()}
    `,
    action: t('log-in-confirm'),
    submit: withNewPassword(({ recoveryCode, newPassword }) =>
      bridge.call('recover', { userId, recoveryCode, newPassword }),
    ),
  });
  if (answer) await showRecoveryCode(answer.value);
}

/** Asks for the user's password first, if they have one. */
export function logIn(
  { id: userId, name, hasPassword }: User,
  how: 'logIn' | 'undoDeletion' = 'logIn',
): Promise<unknown> {
  if (!hasPassword) return attempt(how, { userId, password: '' });
  return showForm({
    heading: t('log-in-heading', { name }),
    content: passwordField(),
    action: t('log-in-confirm'),
    submit: ({ password }) => bridge.call(how, { userId, password }),
    detour: { label: t('log-in-forgot'), take: () => recover(userId) },
  });
}
