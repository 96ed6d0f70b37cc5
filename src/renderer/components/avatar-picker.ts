import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Avatar, AVATARS } from '../../shared/avatars.ts';
import { t } from '../words.ts';
import { FACE_ICONS } from './avatar.ts';
import { commonStyles, ParlourElement } from './element.ts';
import { segments } from './fields.ts';
import { icon } from './icon.ts';

@customElement('parlour-avatar-picker')
export class AvatarPicker extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .segments {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
      }
      .segments label {
        padding: 0;
        font-size: 1.125rem;
      }
    `,
  ];

  @property() value: Avatar = AVATARS[0];
  @property({ attribute: false }) onChange!: (avatar: Avatar) => void;

  override render(): TemplateResult {
    const options = AVATARS.map((value) => ({
      value,
      label: html`${icon(FACE_ICONS[value])}<span class="for-readers">${t(`avatar-${value}`)}</span>`,
    }));
    return segments({ label: t('avatar-label'), options, value: this.value, onChange: this.onChange });
  }
}
