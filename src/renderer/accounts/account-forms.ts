import { html, nothing, type TemplateResult } from 'lit';
import { failure, type Result } from '../../base/result.ts';
import { DAYS_BEFORE_ERASING, type User } from '../../features/accounts/calls.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { passwordField, textField } from '../ui/fields.ts';
import { t } from '../ui/words.ts';
import { showRecoveryCode } from './recovery-code.ts';

type Submit<Reply> = (fields: Record<string, string>) => Promise<Result<Reply>>;

export const newPasswordFields = (): TemplateResult =>
  html`${passwordField(t('new-password-field'), 'newPassword')} ${passwordField(t('new-password-again'), 'again')}`;

/** Lets a form with those fields go ahead only if they agree. */
export function withNewPassword<Reply>(submit: Submit<Reply>): Submit<Reply> {
  return async (fields) => {
    if (fields.newPassword === '') return failure('new-password-missing');
    return fields.newPassword === fields.again ? submit(fields) : failure('new-passwords-differ');
  };
}

export const rename = (me: User): Promise<unknown> =>
  showForm({
    heading: t('rename-heading'),
    content: textField({ name: 'name', label: t('name-field'), value: me.name }),
    action: t('rename-confirm'),
    submit: ({ name }) => bridge.call('rename', { name }),
  });

const removePassword = (): Promise<unknown> =>
  showForm({
    heading: t('password-remove-question'),
    content: html`
      <p class="muted">${t('password-remove-cost')}</p>
      ${passwordField()}
    `,
    action: t('password-remove-confirm'),
    submit: ({ password }) => bridge.call('changePassword', { password, newPassword: '' }),
  });

export async function setPassword({ hasPassword }: User): Promise<void> {
  const why = html`<p class="muted">${t('password-purpose')}</p>`;
  const answer = await showForm({
    heading: hasPassword ? t('password-change-heading') : t('password-set-heading'),
    content: html`${hasPassword ? passwordField(t('password-present')) : why} ${newPasswordFields()}`,
    action: t('password-save'),
    submit: withNewPassword(({ password = '', newPassword }) =>
      bridge.call('changePassword', { password, newPassword }),
    ),
    detour: hasPassword ? { label: t('password-remove'), take: removePassword } : undefined,
  });
  if (answer) await showRecoveryCode(answer.value);
}

export async function renewRecoveryCode(): Promise<void> {
  const answer = await showForm({
    heading: t('recovery-renew-heading'),
    content: html`
      <p class="muted">${t('recovery-renew-cost')}</p>
      ${passwordField()}
    `,
    action: t('recovery-renew-confirm'),
    // Each setting of a password, even of the same one, comes with a new code.
    submit: ({ password }) => bridge.call('changePassword', { password, newPassword: password }),
  });
  if (answer) await showRecoveryCode(answer.value);
}

export const deleteMe = ({ name, hasPassword }: User): Promise<unknown> =>
  showForm({
    heading: t('deletion-question', { name }),
    content: html`
      <p class="muted">${t('deletion-cost', { days: DAYS_BEFORE_ERASING })}</p>
      ${hasPassword ? passwordField() : nothing}
    `,
    action: t('deletion-confirm'),
    isDangerous: true,
    submit: ({ password = '' }) => bridge.call('deleteMe', { password }),
  });
