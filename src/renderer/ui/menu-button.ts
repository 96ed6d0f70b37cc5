import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Ellipsis } from 'lucide-static';
import { t } from './words.ts';
import { commonStyles, ParlourElement } from './element.ts';
import { icon } from './icon.ts';

export interface Action {
  readonly label: string;
  /** An export of lucide-static. */
  readonly picture: string;
  readonly run: () => unknown;
  readonly isDisabled?: boolean;
}

/** A "More" button that opens a list of rarer actions. */
@customElement('parlour-menu-button')
export class MenuButton extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      [popover] {
        min-width: 12rem;
        max-height: calc(100vh - 5rem);
        margin: var(--space-1) 0;
        padding: var(--space-1);
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow: var(--shadow-high);
        color: inherit;
        position-area: top span-left;
        position-try-fallbacks: flip-block;
      }
      [popover] button {
        display: flex;
        justify-content: start;
        gap: var(--space-3);
        width: 100%;
        min-height: 2.125rem;
        padding-inline: var(--space-3);
      }
    `,
  ];

  @property({ attribute: false }) actions: readonly Action[] = [];

  override render(): TemplateResult {
    const item = ({ label, picture, run, isDisabled }: Action): TemplateResult => html`
      <button class="quiet" ?disabled=${isDisabled} @click=${() => this.#choose(run)}>${icon(picture)} ${label}</button>
    `;
    return html`
      <button class="square" popovertarget="actions" aria-label=${t('more-actions')} title=${t('more-actions')}>
        ${icon(Ellipsis)}
      </button>
      <div id="actions" popover>${this.actions.map(item)}</div>
    `;
  }

  #choose(run: Action['run']): void {
    // Not by `popovertarget`, which does nothing once the action has disabled its own button.
    this.find<HTMLElement>('[popover]')?.hidePopover();
    // A dialog gives the focus back to where it was, and by then the list is hidden.
    this.find('button')?.focus();
    run();
  }
}
