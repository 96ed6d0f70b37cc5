import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { commonStyles, ParlourElement } from './element.ts';
import { icon } from './icon.ts';

/** Stands where there is nothing yet: says what will appear, and holds a button that gets there. */
@customElement('parlour-empty-state')
export class EmptyState extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: var(--space-3);
        padding: var(--space-6) var(--space-4);
        text-align: center;
      }
      .icon {
        padding: var(--space-4);
        border-radius: 50%;
        background: var(--accent-wash);
        color: var(--accent);
        font-size: 1.75rem;
      }
      p {
        max-width: 26rem;
        text-wrap: balance;
      }
    `,
  ];

  /** An export of lucide-static. */
  @property({ attribute: false }) picture = '';
  @property() heading = '';
  @property() text = '';

  override render(): TemplateResult {
    return html`
      ${icon(this.picture)}
      <h2>${this.heading}</h2>
      <p class="muted">${this.text}</p>
      <slot></slot>
    `;
  }
}
