import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Avatar } from '../../features/accounts/avatars.ts';
import { DAYS_BEFORE_ERASING } from '../../features/accounts/calls.ts';
import { actionRow, actionRowStyles } from '../ui/action-row.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { named } from '../ui/format.ts';
import { t } from '../ui/words.ts';
import { deleteMe, rename, renewRecoveryCode, setPassword } from './account-forms.ts';
import { attemptChange, login } from './login.ts';
import './avatar-picker.ts';

@customElement('parlour-account-settings')
export class AccountSettings extends ParlourElement {
  static override styles = [commonStyles, actionRowStyles];

  constructor() {
    super();
    this.watch(login);
  }

  override render(): TemplateResult | typeof nothing {
    const { me } = login.value;
    if (!me) return nothing;
    const recoveryCode = actionRow(
      t('recovery-code'),
      t('account-recovery-detail'),
      html`<button @click=${renewRecoveryCode}>${t('account-new-code')}</button>`,
    );
    return html`
      <div class="stack">
        <parlour-avatar-picker
          .value=${me.avatar}
          .onChange=${(avatar: Avatar) => attemptChange('setAvatar', { avatar })}
        ></parlour-avatar-picker>
        ${actionRow(t('name-field'), named(me.name), html`<button @click=${() => rename(me)}>${t('account-rename')}</button>`)}
        ${actionRow(
          t('password-field'),
          me.hasPassword ? t('account-has-password') : t('account-has-no-password'),
          html`<button @click=${() => setPassword(me)}>
            ${me.hasPassword ? t('account-change-password') : t('account-set-password')}
          </button>`,
        )}
        ${me.hasPassword ? recoveryCode : nothing}
        ${actionRow(
          t('account-deletion'),
          t('account-deletion-detail', { days: DAYS_BEFORE_ERASING }),
          html`<button class="danger" @click=${() => deleteMe(me)}>${t('account-delete')}</button>`,
        )}
      </div>
    `;
  }
}
