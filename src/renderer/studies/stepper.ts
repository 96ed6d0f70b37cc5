import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-static';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';

const STEPS = [
  { label: 'study-step-start', picture: ChevronFirst, keys: ['Home'], by: -Infinity },
  { label: 'study-step-previous', picture: ChevronLeft, keys: ['ArrowLeft', 'k', 'K'], by: -1 },
  { label: 'study-step-next', picture: ChevronRight, keys: ['ArrowRight', 'j', 'J'], by: 1 },
  { label: 'study-step-end', picture: ChevronLast, keys: ['End'], by: Infinity },
] as const;

/** How many moves a key goes forward or back, or null if it is none of the stepping keys. */
export const stepForKey = (key: string): number | null =>
  STEPS.find(({ keys }) => keys.some((each) => each === key))?.by ?? null;

/** The buttons that go back and forth through a game. */
@customElement('parlour-stepper')
export class Stepper extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      div {
        display: flex;
        gap: var(--space-1);
      }
      button {
        flex: 1;
        padding: 0;
      }
      button[aria-disabled='true'] {
        opacity: 0.45;
        cursor: default;
      }
    `,
  ];

  @property({ type: Number }) ply = 0;
  @property({ type: Number }) last = 0;
  @property({ attribute: false }) onStep!: (by: number) => void;

  override render(): TemplateResult {
    // Not `disabled`, which would drop the focus of somebody who steps to the end.
    const button = ({ label, picture, keys, by }: (typeof STEPS)[number]): TemplateResult => html`
      <button
        aria-label=${t(label)}
        title=${t(label)}
        aria-keyshortcuts=${keys.join(' ')}
        aria-disabled=${this.ply === (by < 0 ? 0 : this.last)}
        @click=${() => this.onStep(by)}
      >
        ${icon(picture)}
      </button>
    `;
    return html`<div role="group" aria-label=${t('study-stepper')}>${STEPS.map(button)}</div>`;
  }
}
