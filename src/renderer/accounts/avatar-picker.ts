import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  avatarOf,
  AVATARS,
  partsOf,
  PICTURES,
  TINTS,
  usualAvatarOf,
  type Avatar,
} from '../../features/accounts/avatars.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { t } from '../ui/words.ts';
import '../ui/avatar.ts';

/** Chooses a picture, and the colour behind it. */
@customElement('parlour-avatar-picker')
export class AvatarPicker extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .segments {
        display: grid;
        grid-template-columns: repeat(6, minmax(0, 1fr));
        gap: 0;
        padding: 0;
        background: none;
      }
      .field .segments label {
        --size: min(2.75rem, 6vh);
        min-height: 1.75rem;
        padding: 0.2rem 0;
      }
      .tints .segments {
        grid-template-columns: repeat(auto-fit, minmax(1.5rem, 1fr));
        margin-top: var(--space-1);
      }
      .swatch {
        width: 1.25rem;
        height: 1.25rem;
        border: 1px solid var(--surface);
        border-radius: 50%;
        background: var(--tint);
        forced-color-adjust: none;
      }
    `,
  ];

  @property() value: Avatar = AVATARS[0];
  @property({ attribute: false }) onChange!: (avatar: Avatar) => void;

  override render(): TemplateResult {
    const { picture, tint } = partsOf(this.value);
    const pictures = PICTURES.map((value) => ({
      value,
      label: html`<parlour-avatar .face=${value === picture ? this.value : usualAvatarOf(value)}></parlour-avatar>
        <span class="for-readers">${t(`avatar-${value}`)}</span>`,
    }));
    const tints = TINTS.map((value) => ({
      value,
      label: html`<span class="swatch" ${cssVariables({ '--tint': `var(--tint-${value})` })}></span>
        <span class="for-readers">${t(`tint-${value}`)}</span>`,
    }));
    // A picture comes on its usual colour, as it is shown, unless the user has picked one of their own.
    const hasOwnTint = this.value !== usualAvatarOf(picture);
    return html`
      ${segments({
        label: t('avatar-label'),
        options: pictures,
        value: picture,
        onChange: (chosen) => this.onChange(hasOwnTint ? avatarOf(chosen, tint) : usualAvatarOf(chosen)),
      })}
      <div class="tints">
        ${segments({
          label: t('tint-label'),
          hidesLabel: true,
          options: tints,
          value: tint,
          onChange: (chosen) => this.onChange(avatarOf(picture, chosen)),
        })}
      </div>
    `;
  }
}
