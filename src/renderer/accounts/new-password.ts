import { html, type TemplateResult } from 'lit';
import { failure, type Result } from '../../base/result.ts';
import { passwordField } from '../ui/fields.ts';
import { t } from '../ui/words.ts';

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
