import { html } from 'lit';
import { isolated } from '../../games/words.ts';
import type { User } from '../../shared/calls/accounts.ts';
import { attempt, bridge } from '../bridge.ts';
import { showForm } from '../components/call-form.ts';
import { passwordField, textField } from '../components/fields.ts';
import { showRecoveryCode } from '../components/recovery-code.ts';
import { newPasswordFields, withNewPassword } from './new-password.ts';

async function recover(userId: number): Promise<void> {
  const answer = await showForm({
    heading: 'Use your recovery code',
    content: html`
      <p class="muted">Parlour showed you a code of 20 letters and digits when you set your password.</p>
      ${textField({ name: 'recoveryCode', label: 'Recovery code' })} ${newPasswordFields()}
    `,
    action: 'Log in',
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
    heading: `Welcome back, ${isolated(name)}`,
    content: passwordField(),
    action: 'Log in',
    submit: ({ password }) => bridge.call(how, { userId, password }),
    detour: { label: 'Forgot it?', take: () => recover(userId) },
  });
}
