import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { commonStyles, ParlourElement } from './element.ts';

/** The layout of every screen with a board: the board as large as fits, a line under it, and a side panel. */
@customElement('parlour-board-layout')
export class BoardLayout extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        grid-template: 'board panel' minmax(0, 1fr) 'caption panel' auto / minmax(0, 1fr) clamp(17rem, 26vw, 20rem);
        gap: var(--space-2) clamp(var(--space-3), 2vw, var(--space-6));
        height: 100%;
        padding: clamp(var(--space-3), 2vw, var(--space-5));
      }
      slot {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      slot[name='board'] {
        display: grid;
        grid-area: board;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      slot[name='caption'] {
        grid-area: caption;
        justify-content: center;
        /* Room for all but the longest, so that the board keeps its size as the words change. */
        min-height: 2.75rem;
        line-height: 1.35;
        text-align: center;
      }
      slot:not([name]) {
        grid-area: panel;
        gap: var(--space-3);
        /* It scrolls in a low window, with room for shadows and focus rings. */
        margin: calc(-1 * var(--space-2));
        padding: var(--space-2);
        overflow-y: auto;
      }
      @media (width < 1000px) {
        slot[name='caption'] {
          min-height: 3.375rem;
          font-size: var(--text-small);
        }
      }
      @media (height < 700px) {
        slot:not([name]) {
          gap: var(--space-2);
        }
      }
      @media (width < 640px), (height < 380px) {
        :host {
          grid-template: 'board' max(16rem, 100vh - 8rem) 'caption' auto 'panel' auto / minmax(0, 1fr);
          height: auto;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<slot name="board"></slot><slot name="caption"></slot><slot></slot>`;
  }
}
