import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Result } from '../../games/result.ts';
import { ParlourElement } from './element.ts';
import { readForm } from './fields.ts';

/** Asks for a password until `check` takes it. Fires `accepted` or `cancelled`. */
@customElement('parlour-password-form')
export class PasswordForm extends ParlourElement {
  @property() action = '';
  @property({ attribute: false }) check!: (password: string) => Promise<Result<unknown>>;
  @state() private error = '';
  #isChecking = false;

  override render(): TemplateResult {
    return html`
      <form class="stack" @submit=${this.#submit}>
        <label class="field">
          <span>Password</span>
          <input name="password" type="password" autofocus aria-describedby="error" />
        </label>
        <p id="error" class="error" role="alert" ?hidden=${!this.error}>${this.error}</p>
        <div class="row end">
          <button type="button" @click=${() => this.dispatchEvent(new Event('cancelled'))}>Cancel</button>
          <button class="primary">${this.action}</button>
        </div>
      </form>
    `;
  }

  async #submit(event: SubmitEvent): Promise<void> {
    const { password } = readForm(event);
    if (this.#isChecking) return;
    this.#isChecking = true;
    const result = await this.check(password);
    this.#isChecking = false;
    if (result.ok) return void this.dispatchEvent(new Event('accepted'));
    this.error = result.error;
    this.find<HTMLInputElement>('input')?.select();
  }
}
