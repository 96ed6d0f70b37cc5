import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { message, type Message } from '../../base/message.ts';
import { type Avatar, AVATARS } from '../../features/accounts/avatars.ts';
import { bridge } from '../bridge.ts';
import './avatar-picker.ts';
import { ParlourElement } from '../ui/element.ts';
import { LONGEST_TYPED, readForm } from '../ui/fields.ts';
import { showRecoveryCode } from './recovery-code.ts';
import { changeSettings, login } from './login.ts';
import { language, say, t, tHtml } from '../ui/words.ts';

/** Fires `cancelled` to go back to the list of users. */
@customElement('parlour-sign-up-form')
export class SignUpForm extends ParlourElement {
  @state() private avatar: Avatar = AVATARS[login.value.users.length % AVATARS.length];
  @state() private hasPassword = false;
  @state() private error: Message | null = null;

  override render(): TemplateResult {
    const back = html`<button type="button" @click=${() => this.dispatchEvent(new Event('cancelled'))}>
      ${t('back')}
    </button>`;
    const optional = html`<span class="muted small">${t('sign-up-optional')}</span>`;
    const again = html`<label class="field">
      <span>${t('new-password-again')}</span>
      <input name="again" maxlength=${LONGEST_TYPED} type="password" aria-describedby="error" />
    </label>`;
    return html`
      <form class="card stack" @submit=${this.#submit}>
        <label class="field">
          <span>${t('name-field')}</span>
          <input name="name" maxlength=${LONGEST_TYPED} dir="auto" autocomplete="off" aria-describedby="error" />
        </label>
        <parlour-avatar-picker
          .value=${this.avatar}
          .onChange=${(avatar: Avatar) => (this.avatar = avatar)}
        ></parlour-avatar-picker>
        <label class="field">
          <span>${tHtml('sign-up-password', { optional })}</span>
          <input name="password" maxlength=${LONGEST_TYPED} type="password" @input=${this.#notePassword} />
        </label>
        ${this.hasPassword ? again : nothing}
        <p id="error" class="error" role="alert" ?hidden=${!this.error}>${this.error && say(this.error)}</p>
        <div class="row end">
          ${login.value.users.length > 0 ? back : nothing}
          <button class="primary">${t('sign-up-confirm')}</button>
        </div>
      </form>
    `;
  }

  override firstUpdated(): void {
    this.find('input')?.focus();
  }

  #notePassword({ target }: Event): void {
    this.hasPassword = (target as HTMLInputElement).value !== '';
  }

  async #submit(event: SubmitEvent): Promise<void> {
    const { name, password, again = '' } = readForm(event);
    this.error = password === again ? null : message('sign-up-passwords-differ');
    if (this.error) return;
    const result = await bridge.call('signUp', { name, password, avatar: this.avatar });
    if (!result.ok) return void (this.error = result.error);
    // A user keeps the language that they signed up in, whatever the welcome screen is set to later.
    await Promise.all([showRecoveryCode(result.value), changeSettings({ language: language() })]);
  }
}
