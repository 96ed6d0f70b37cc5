import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide-static';
import { commonStyles, ParlourElement } from './element.ts';
import { icon } from './icon.ts';

const SHOWN_MS = 4000;

@customElement('parlour-toast')
class Toast extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      p {
        position: fixed;
        /* Beside the rail and under a board, where no screen has a control. */
        inset: auto auto var(--space-4) 6.25rem;
        display: flex;
        align-items: center;
        gap: var(--space-2);
        max-width: min(24.5rem, 100vw - 7rem);
        padding: var(--space-2) var(--space-4);
        border: 1px solid transparent;
        border-radius: var(--radius-large);
        background: var(--text);
        box-shadow: var(--shadow-high);
        color: var(--page);
        font-weight: 550;
        pointer-events: none;
      }
    `,
  ];

  @property() text = '';

  override render(): TemplateResult {
    return html`<p role="alert">${icon(Check)} ${this.text}</p>`;
  }
}

/** Says for a moment that something has worked. What needs attention is a notice instead. */
export function showToast(text: string): void {
  document.querySelector('parlour-toast')?.remove();
  const toast = document.body.appendChild(Object.assign(new Toast(), { text }));
  setTimeout(() => toast.remove(), SHOWN_MS);
}
