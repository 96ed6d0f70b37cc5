import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Message } from '../../base/message.ts';
import type { Result } from '../../base/result.ts';
import { say, t } from './words.ts';
import { showDialog } from './dialog.ts';
import { ParlourElement } from './element.ts';
import { readForm } from './fields.ts';

interface FormPlan<Reply> {
  readonly heading: string;
  readonly content: unknown;
  /** The words on the button that goes ahead. */
  readonly action: string;
  readonly isDangerous?: boolean;
  readonly isWide?: boolean;
  /** Gets the text of the named fields. */
  readonly submit: (fields: Record<string, string>) => Promise<Result<Reply>>;
  /** Another way on, which closes this form first. It never starts with the focus, where a stray Enter would take it. */
  readonly detour?: { readonly label: string; readonly take: () => unknown };
}

/** A form that stays, showing why, until main takes what it holds. */
@customElement('parlour-call-form')
export class CallForm extends ParlourElement {
  @property({ attribute: false }) plan!: FormPlan<unknown>;
  @property({ attribute: false }) close!: () => void;
  @state() private error: Message | null = null;
  @state() private isWaiting = false;

  override render(): TemplateResult {
    const { content, action, isDangerous, detour } = this.plan;
    const takeDetour = (): void => {
      this.close();
      detour?.take();
    };
    return html`
      <form class="stack" aria-busy=${this.isWaiting} @submit=${this.#submit}>
        ${content}
        <p id="error" class="error" role="alert" ?hidden=${!this.error}>${this.error && say(this.error)}</p>
        <div class="row end">
          ${detour ? html`<button type="button" class="link" @click=${takeDetour}>${detour.label}</button>` : nothing}
          <div class="row end">
            <button type="button" ?autofocus=${Boolean(detour)} @click=${() => this.close()}>${t('cancel')}</button>
            <button class="primary ${isDangerous ? 'danger' : ''}">${action}</button>
          </div>
        </div>
      </form>
    `;
  }

  async #submit(event: SubmitEvent): Promise<void> {
    const fields = readForm(event);
    if (this.isWaiting) return;
    this.isWaiting = true;
    const result = await this.plan.submit(fields);
    this.isWaiting = false;
    if (result.ok) return this.close();
    this.error = result.error;
    // With several fields there is no telling which to type over.
    const [only, ...others] = this.renderRoot.querySelectorAll('input');
    if (others.length === 0) only?.select();
  }
}

/** Shows a form in a dialog. Gives main's reply, or null if the user gave up. */
export async function showForm<Reply>(plan: FormPlan<Reply>): Promise<{ value: Reply } | null> {
  // A dialog can be dismissed while main is at work, and a reply such as a recovery code must not be lost with it.
  const replies: Promise<Result<Reply>>[] = [];
  const submit = (fields: Record<string, string>): Promise<Result<Reply>> => {
    const reply = plan.submit(fields);
    replies.push(reply);
    return reply;
  };
  await showDialog(
    plan.heading,
    (give) => html`<parlour-call-form .plan=${{ ...plan, submit }} .close=${() => give(null)}></parlour-call-form>`,
    { isWide: plan.isWide },
  );
  const last = await replies.at(-1);
  return last?.ok ? last : null;
}
