import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Avatar } from '../../../shared/avatars.ts';
import { DAYS_TO_UNDO_DELETION } from '../../../shared/calls/accounts.ts';
import { attempt } from '../../bridge.ts';
import '../../components/avatar-picker.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { named } from '../../format.ts';
import { login } from '../../state/login.ts';
import { deleteMe, rename, renewRecoveryCode, setPassword } from './account-forms.ts';
import { actionRow, actionRowStyles } from './action-row.ts';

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
      'Recovery code',
      'For the day you forget your password',
      html`<button @click=${renewRecoveryCode}>New code…</button>`,
    );
    return html`
      <div class="stack">
        <parlour-avatar-picker
          .value=${me.avatar}
          .onChange=${(avatar: Avatar) => attempt('setAvatar', { avatar })}
        ></parlour-avatar-picker>
        ${actionRow('Name', named(me.name), html`<button @click=${() => rename(me)}>Rename…</button>`)}
        ${actionRow(
          'Password',
          me.hasPassword ? 'Asked for when you log in' : 'None: anybody here can play as you',
          html`<button @click=${() => setPassword(me)}>${me.hasPassword ? 'Change…' : 'Set…'}</button>`,
        )}
        ${me.hasPassword ? recoveryCode : nothing}
        ${actionRow(
          'Delete account',
          `Can be undone for ${DAYS_TO_UNDO_DELETION} days`,
          html`<button class="danger" @click=${() => deleteMe(me)}>Delete…</button>`,
        )}
      </div>
    `;
  }
}
