import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import { tidyName } from '../../features/accounts/names.ts';
import { ask } from '../bridge.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { LONGEST_TYPED } from '../ui/fields.ts';
import { say, t } from '../ui/words.ts';

const GUESTS_OFFERED = 4;

/** A guest's name, which may stay empty. Earlier guests are a press away, and typing narrows them down. */
@customElement('parlour-guest-field')
export class GuestField extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-2);
      }
      input,
      p {
        flex: 1 1 100%;
      }
      button {
        --size: 1.5rem;
        max-width: 100%;
        padding-inline: var(--space-2) var(--space-3);
      }
    `,
  ];

  @property() name = '';
  @property() label?: string;
  @property({ attribute: false }) onChange!: (name: string) => void;

  readonly #known = new Task(this, { task: () => ask('listGuests'), args: () => [] });

  override render(): TemplateResult {
    const { name } = this;
    const tidied = tidyName(name);
    const guests = this.#known.value ?? [];
    const typed = guests.includes(name) ? '' : name.toLowerCase();
    const offered = guests.filter((known) => known !== name && known.toLowerCase().startsWith(typed));
    const guestButton = (known: string): TemplateResult => html`
      <button type="button" @click=${() => this.onChange(known)}>
        <parlour-avatar .face=${avatarOfGuest(known)}></parlour-avatar><bdi class="clipped">${known}</bdi>
      </button>
    `;
    return html`
      <input
        .value=${live(name)}
        maxlength=${LONGEST_TYPED}
        dir="auto"
        autocomplete="off"
        aria-label=${this.label ?? t('evening-guest-name')}
        placeholder=${this.label ?? t('evening-guest-name')}
        @keydown=${this.#submitOnEnter}
        @input=${({ target }: Event) => this.onChange((target as HTMLInputElement).value)}
      />
      ${tidied.ok || !name.trim() ? nothing : html`<p class="error" role="alert">${say(tidied.error)}</p>`}
      ${offered.slice(0, GUESTS_OFFERED).map(guestButton)}
    `;
  }

  /** A form does not see the fields in another shadow root. */
  #submitOnEnter({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing) this.closest('form')?.requestSubmit();
  }
}
