import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { area, line, outlined } from './faces/strokes.ts';

const GLOVE = 'M-7-43a7 7 0 0 1 14 0V-18q10-6 13 2q10-4 12 5q11-2 11 9V12Q43 26 33 34H-1Q-12 22-27 2q-3-11 9-9L-7 3Z';

const HAND = [
  line(GLOVE, 'ink', 7),
  area(GLOVE, 'white'),
  line('M7-18v12M20-16v12M32-11v9'),
  area('M-3 34h38v13H-3Z', 'purple'),
];

export const HAND_PICTURE = html`<svg aria-hidden="true" viewBox="-50 -54 100 104">${outlined(HAND)}</svg>`;

/** A hand that shows where to click, for those who do not read. Its fingertip is on the middle of its offset parent. */
@customElement('parlour-pointing-hand')
export class PointingHand extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      top: calc(var(--y, 0.5) * 100%);
      left: calc(var(--x, 0.5) * 100%);
      z-index: 1;
      width: 3.25rem;
      translate: -50% 0;
      pointer-events: none;
      forced-color-adjust: none;
    }
    svg {
      display: block;
      overflow: visible;
    }
    @media (prefers-reduced-motion: no-preference) {
      svg {
        animation: tap 0.55s 8 alternate ease-in-out;
      }
    }
    @keyframes tap {
      to {
        translate: 0 0.6rem;
      }
    }
  `;

  override render(): TemplateResult {
    return HAND_PICTURE;
  }
}
