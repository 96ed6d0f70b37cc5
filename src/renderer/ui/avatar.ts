import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SeatView } from '../../features/play/match-view.ts';
import { drawFace, type Face, inMood } from './faces/face.ts';
import type { Mood } from './faces/robots.ts';

/** A character shows its `mood`. A person's picture stays as they chose it. */
export const faceOf = ({ avatar }: SeatView, mood?: Mood): Face => inMood(avatar ?? 'guest', mood);

/** A face in a circle. `--size` is its width, and `--ring` the colour of the side that it plays, if any. */
@customElement('parlour-avatar')
export class AvatarBadge extends LitElement {
  static override styles = css`
    :host {
      display: block;
      flex: none;
      width: var(--size, 2.5rem);
      height: var(--size, 2.5rem);
      border-radius: 50%;
      forced-color-adjust: none;
    }
    svg {
      display: block;
      border-radius: 50%;
      /* With no --ring, this is no shadow at all. */
      box-shadow:
        0 0 0 0.25rem var(--ring),
        0 0 0 calc(0.25rem + 1px) var(--outline);
    }
  `;

  @property() face: Face = 'guest';

  override render(): TemplateResult {
    return html`<svg aria-hidden="true" viewBox="-50 -50 100 100">${drawFace(this.face)}</svg>`;
  }
}
