import { html, type TemplateResult } from 'lit';
import { failure, type Result } from '../../base/result.ts';
import { passwordField } from '../components/fields.ts';

type Submit<Reply> = (fields: Record<string, string>) => Promise<Result<Reply>>;

export const newPasswordFields = (): TemplateResult =>
  html`${passwordField('New password', 'newPassword')} ${passwordField('Type it again', 'again')}`;

/** Lets a form with those fields go ahead only if they agree. */
export function withNewPassword<Reply>(submit: Submit<Reply>): Submit<Reply> {
  return async (fields) => {
    if (fields.newPassword === '') return failure('Enter a new password.');
    return fields.newPassword === fields.again ? submit(fields) : failure('The two new passwords differ.');
  };
}
