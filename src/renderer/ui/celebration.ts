import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../base/arrays.ts';
import { animate, showerConfetti } from './motion.ts';
import { playSound } from './sounds.ts';
import { SPRING } from './timing.ts';
import { commonStyles, ParlourElement } from './element.ts';
import { drawFace, type Face } from './faces/face.ts';
import { area, moved, outlined, oval, pair } from './faces/strokes.ts';

const RAYS = range(12).map((ray) => svg`<path d="M0 0L-15-112H15Z" transform="rotate(${30 * ray})" />`);
const STAR = 'M0-12L3.6-4.4L12-3.4L5.8 2.4L7.4 10.8L0 6.6L-7.4 10.8L-5.8 2.4L-12-3.4L-3.6-4.4Z';
const STARS = pair(
  moved('translate(74 -22) rotate(15)', area(STAR, 'gold')),
  moved('translate(72 22) scale(0.7)', area(STAR, 'gold')),
);
const CROWN = moved(
  'translate(14 -44) rotate(16)',
  area('M-21 0L-27-25L-12-15L0-32L12-15L27-25L21 0Z', 'gold'),
  oval(0, -9, 3.5, 3.5, 'red'),
);

/**
 * A winner's face in a sunburst, over the words in its slot. When it appears, it plays a fanfare and showers the window
 * with confetti, once. `--size` is the height of the picture.
 */
@customElement('parlour-celebration')
export class Celebration extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        text-align: center;
      }
      svg {
        display: block;
        width: 100%;
        height: var(--size, 8rem);
        forced-color-adjust: none;
      }
    `,
  ];

  @property() face: Face = 'guest';
  /** For more than a win: a record, a new rung or a title. It adds a crown, a longer tune and more confetti. */
  @property({ type: Boolean }) isGrand = false;

  override render(): TemplateResult {
    return html`
      <svg aria-hidden="true" viewBox="-115 -86 230 160">
        <radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="84">
          <stop offset="0.55" stop-color="var(--gold)" stop-opacity="0.85" />
          <stop offset="1" stop-color="var(--gold)" stop-opacity="0" />
        </radialGradient>
        <g class="rays" fill="url(#glow)">${RAYS}</g>
        <g class="stars">${outlined(STARS)}</g>
        <g class="face">
          <circle r="54" fill="var(--gold)" />
          ${drawFace(this.face)}
        </g>
        <g class="crown">${this.isGrand ? outlined(CROWN) : null}</g>
      </svg>
      <slot></slot>
    `;
  }

  override firstUpdated(): void {
    const grow = [{ scale: 0 }, { scale: 1 }];
    animate(this.find('.face'), grow, { duration: 500, easing: SPRING });
    animate(this.find('.stars'), grow, { duration: 600, delay: 150, easing: SPRING });
    animate(
      this.find('.rays'),
      [
        { rotate: '-120deg', scale: 0.5 },
        { rotate: '0deg', scale: 1 },
      ],
      { duration: 2200 },
    );
    const fall = [
      { translate: '0 -50px', opacity: 0 },
      { translate: '0 0', opacity: 1 },
    ];
    animate(this.find('.crown'), fall, { duration: 450, delay: 450, easing: SPRING });
    playSound(this.isGrand ? 'best' : 'win');
    showerConfetti(this.isGrand ? 2 : 1);
  }
}
