import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  Bird,
  Bot,
  Cat,
  Crown,
  Dog,
  Fish,
  Flower,
  Ghost,
  Rabbit,
  Rocket,
  Snail,
  Squirrel,
  Turtle,
  UserRound,
} from 'lucide-static';
import type { Avatar } from '../../shared/avatars.ts';
import type { SeatView } from '../../shared/match-view.ts';
import { commonStyles, ParlourElement } from './element.ts';
import { icon } from './icon.ts';

export type Face = Avatar | 'computer' | 'guest';

export const FACE_ICONS: Readonly<Record<Face, string>> = {
  cat: Cat,
  dog: Dog,
  rabbit: Rabbit,
  bird: Bird,
  fish: Fish,
  turtle: Turtle,
  squirrel: Squirrel,
  snail: Snail,
  rocket: Rocket,
  crown: Crown,
  flower: Flower,
  ghost: Ghost,
  computer: Bot,
  guest: UserRound,
};

export const faceOf = ({ avatar, player }: SeatView): Face =>
  avatar ?? (player.kind === 'computer' ? 'computer' : 'guest');

/** A face in a circle. `--size`, `--fill` and `--ink` style it. */
@customElement('parlour-avatar')
export class AvatarBadge extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        flex: none;
        place-items: center;
        width: var(--size, 2.5rem);
        height: var(--size, 2.5rem);
        border: 1px solid var(--line);
        border-radius: 50%;
        background: var(--fill, var(--accent-wash));
        color: var(--ink, var(--accent));
        font-size: calc(var(--size, 2.5rem) * 0.48);
      }
    `,
  ];

  @property() face: Face = 'guest';

  override render(): TemplateResult {
    return html`${icon(FACE_ICONS[this.face])}`;
  }
}
