import { html, nothing } from 'lit';
import { isolated } from '../../../games/words.ts';
import { DAYS_TO_UNDO_DELETION, type User } from '../../../shared/calls/accounts.ts';
import { bridge } from '../../bridge.ts';
import { showForm } from '../../components/call-form.ts';
import { passwordField, textField } from '../../components/fields.ts';
import { showRecoveryCode } from '../../components/recovery-code.ts';
import { newPasswordFields, withNewPassword } from '../../flows/new-password.ts';

export const rename = (me: User): Promise<unknown> =>
  showForm({
    heading: 'Change your name',
    content: textField({ name: 'name', label: 'Name', value: me.name }),
    action: 'Rename',
    submit: ({ name }) => bridge.call('rename', { name }),
  });

const removePassword = (): Promise<unknown> =>
  showForm({
    heading: 'Remove your password?',
    content: html`
      <p class="muted">Anybody at this computer will be able to play as you.</p>
      ${passwordField()}
    `,
    action: 'Remove it',
    submit: ({ password }) => bridge.call('changePassword', { password, newPassword: '' }),
  });

export async function setPassword({ hasPassword }: User): Promise<void> {
  const why = html`<p class="muted">It keeps others from playing as you. It does not encrypt your games.</p>`;
  const answer = await showForm({
    heading: hasPassword ? 'Change your password' : 'Set a password',
    content: html`${hasPassword ? passwordField('Present password') : why} ${newPasswordFields()}`,
    action: 'Save',
    submit: withNewPassword(({ password = '', newPassword }) =>
      bridge.call('changePassword', { password, newPassword }),
    ),
    detour: hasPassword ? { label: 'Remove password', take: removePassword } : undefined,
  });
  if (answer) await showRecoveryCode(answer.value);
}

export async function renewRecoveryCode(): Promise<void> {
  const answer = await showForm({
    heading: 'Get a new recovery code',
    content: html`
      <p class="muted">The code that you have now will stop working.</p>
      ${passwordField()}
    `,
    action: 'Get a code',
    // Each setting of a password, even of the same one, comes with a new code.
    submit: ({ password }) => bridge.call('changePassword', { password, newPassword: password }),
  });
  if (answer) await showRecoveryCode(answer.value);
}

export const deleteMe = ({ name, hasPassword }: User): Promise<unknown> =>
  showForm({
    heading: `Delete ${isolated(name)}?`,
    content: html`
      <p class="muted">
        You leave the leaderboards at once. For ${DAYS_TO_UNDO_DELETION} days you can come back from the welcome screen.
        After that your games and records are erased. Other players keep the games that they played with you.
      </p>
      ${hasPassword ? passwordField() : nothing}
    `,
    action: 'Delete',
    isDangerous: true,
    submit: ({ password = '' }) => bridge.call('deleteMe', { password }),
  });
