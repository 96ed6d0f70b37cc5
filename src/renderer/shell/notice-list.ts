import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Info, X } from 'lucide-static';
import type { Message } from '../../base/message.ts';
import { dismiss, notices } from '../ui/notices.ts';
import { say, t } from '../ui/words.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';

@customElement('parlour-notice-list')
export class NoticeList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      /* Reversed, it stays scrolled to its end, where the latest notice is. */
      :host {
        display: flex;
        flex-direction: column-reverse;
        max-height: 30vh;
        overflow-y: auto;
      }
      .notice {
        display: flex;
        align-items: center;
        gap: var(--space-3);
        padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
        border-bottom: 1px solid var(--line);
        background: var(--accent-wash);
      }
      p {
        flex: 1;
        overflow-wrap: anywhere;
        user-select: text;
      }
    `,
  ];

  constructor() {
    super();
    this.watch(notices);
  }

  override render(): TemplateResult {
    const row = (notice: Message): TemplateResult => html`
      <div class="notice">
        ${icon(Info)}
        <p>${say(notice)}</p>
        <button class="quiet square" aria-label=${t('notice-dismiss')} @click=${() => dismiss(notice)}>
          ${icon(X)}
        </button>
      </div>
    `;
    return html`<div role="alert">${notices.value.map(row)}</div>`;
  }
}
