import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight } from 'lucide-static';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { onPlainKey } from '../ui/keys.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';

/** Leads from a game's result back to its evening. Its key is not Enter, which may have been meant for the board. */
@customElement('parlour-evening-onward')
export class Onward extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        flex: 1;
      }
    `,
  ];

  @property({ attribute: false }) savedId!: number;

  constructor() {
    super();
    this.whileConnected(() =>
      onPlainKey(({ key }) => {
        const isAsked = key.toLowerCase() === 'n';
        if (isAsked) this.#go();
        return isAsked;
      }),
    );
  }

  override render(): TemplateResult {
    return html`
      <button class="primary" aria-keyshortcuts="N" title=${t('evening-onward-tip', { key: 'N' })} @click=${this.#go}>
        ${icon(ArrowRight)} ${t('evening-onward')}
      </button>
    `;
  }

  #go(): void {
    goTo({ screen: 'evening', savedId: this.savedId });
  }
}
