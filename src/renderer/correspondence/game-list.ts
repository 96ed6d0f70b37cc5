import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameByMessage } from '../../features/correspondence/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { say, t } from '../ui/words.ts';
import { openGameByMessage } from './letters.ts';

/** The user's games by message, on Home. */
@customElement('parlour-correspondence')
export class CorrespondenceList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      /* They stand in one grid with the other games that wait. */
      :host,
      ul {
        display: contents;
        list-style: none;
      }
      button {
        --size: 2.25rem;
        width: 100%;
        height: 100%;
        padding: var(--space-2);
        border: 2px solid transparent;
        background: var(--surface);
        font-size: var(--text-small);
        font-weight: 400;
        line-height: 1.25;
        text-align: start;
      }
      button.your-move {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      .words {
        display: grid;
        flex: 1;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) games!: readonly GameByMessage[];

  override render(): TemplateResult {
    const item = ({ savedId, name, opponent, status }: GameByMessage): TemplateResult => html`
      <li>
        <button class=${status} @click=${() => openGameByMessage(savedId)}>
          <parlour-avatar .face=${faceOf(opponent)}></parlour-avatar>
          <span class="words">
            <strong>${t(`by-message-${status}`, { name: opponent.name })}</strong>
            <span class="muted">${say(name)}</span>
          </span>
        </button>
      </li>
    `;
    return html`<ul aria-label=${t('by-message')}>
      ${this.games.map(item)}
    </ul>`;
  }
}
