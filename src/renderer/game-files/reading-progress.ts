import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ReadingProgress } from '../../features/game-files/calls.ts';
import { t } from '../ui/words.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';

@customElement('parlour-reading-progress')
class ReadingBar extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      label {
        position: fixed;
        inset: var(--space-4) 0 auto;
        display: grid;
        gap: var(--space-2);
        width: 20rem;
        margin-inline: auto;
        box-shadow: var(--shadow-high);
      }
      progress {
        width: 100%;
        accent-color: var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) progress!: ReadingProgress;

  override render(): TemplateResult {
    const { done, total } = this.progress;
    return html`<label class="card"
      >${t('file-reading', { total })} <progress value=${done} max=${total}></progress
    ></label>`;
  }
}

let bar: ReadingBar | null = null;

/** Shows how far a long file has been read, or with null that the reading is over. */
export function showReadingProgress(progress: ReadingProgress | null): void {
  if (progress) Object.assign((bar ??= document.body.appendChild(new ReadingBar())), { progress });
  else {
    bar?.remove();
    bar = null;
  }
}
