import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from './words.ts';
import { commonStyles, ParlourElement } from './element.ts';

@customElement('parlour-dialog')
class Dialog extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      dialog {
        width: min(27rem, 100vw - var(--space-5));
        padding: var(--space-5);
        border: 1px solid var(--line);
        border-radius: var(--radius-large);
        background: var(--surface);
        box-shadow: var(--shadow-high);
        color: inherit;
        overflow-wrap: anywhere;
      }
      :host([wide]) dialog {
        width: min(46rem, 100vw - var(--space-5));
      }
      dialog::backdrop {
        background: var(--scrim);
      }
    `,
  ];

  @property() heading = '';
  @property({ attribute: false }) needsAnswer = false;
  @property({ attribute: false }) content: unknown;

  override render(): TemplateResult {
    return html`
      <dialog
        aria-labelledby="heading"
        closedby=${this.needsAnswer ? 'none' : 'closerequest'}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          <h2 id="heading">${this.heading}</h2>
          ${this.content}
        </div>
      </dialog>
    `;
  }

  override firstUpdated(): void {
    // Elements inside render a moment later, and the dialog should find the one that wants the focus.
    queueMicrotask(() => {
      const dialog = this.find<HTMLDialogElement>('dialog');
      dialog?.showModal();
      // The focus may have gone to a button at the end of a long one.
      dialog?.scrollTo(0, 0);
    });
  }

  close(): void {
    this.find<HTMLDialogElement>('dialog')?.close();
  }
}

export const isDialogOpen = (): boolean => document.querySelector('parlour-dialog') !== null;

interface DialogOptions {
  readonly isWide?: boolean;
  /** Esc does not dismiss it. */
  readonly needsAnswer?: boolean;
  readonly signal?: AbortSignal;
}

/** Shows a modal dialog, and gives what its content passes to `answer`, or null if it is dismissed. */
export function showDialog<Answer>(
  heading: string,
  content: (answer: (value: Answer | null) => void) => TemplateResult,
  { isWide = false, needsAnswer = false, signal }: DialogOptions = {},
): Promise<Answer | null> {
  const { promise, resolve } = Promise.withResolvers<Answer | null>();
  const dialog = new Dialog();
  const finish = (value: Answer | null): void => {
    dialog.close();
    dialog.remove();
    resolve(value);
  };
  dialog.toggleAttribute('wide', isWide);
  dialog.needsAnswer = needsAnswer;
  dialog.heading = heading;
  dialog.content = content(finish);
  dialog.addEventListener('close', () => finish(null));
  signal?.addEventListener('abort', () => finish(null));
  document.body.append(dialog);
  return promise;
}

export interface Question {
  readonly heading: string;
  readonly text: string | TemplateResult;
  /** The words on the button that goes ahead. */
  readonly action: string;
}

/** Aborting `signal` withdraws the question, which counts as a no. */
export async function confirm({ heading, text, action }: Question, signal?: AbortSignal): Promise<boolean> {
  const answer = await showDialog<true>(
    heading,
    (give) => html`
      <p class="muted">${text}</p>
      <div class="row end">
        <button @click=${() => give(null)}>${t('cancel')}</button>
        <button class="primary" @click=${() => give(true)}>${action}</button>
      </div>
    `,
    { signal },
  );
  return answer !== null;
}
