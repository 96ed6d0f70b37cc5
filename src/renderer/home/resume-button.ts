import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import { login } from '../accounts/login.ts';
import { resumeGame } from '../play/start-game.ts';
import { faceOf } from '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';

/** An unfinished game, with the face of whoever waits in it. */
@customElement('parlour-resume-button')
export class ResumeButton extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        container-type: inline-size;
      }
      button {
        --size: 2.25rem;
        height: 100%;
        width: 100%;
        padding: var(--space-2);
        border: 2px solid var(--accent);
        background: var(--accent-wash);
        font-size: var(--text-small);
        font-weight: 400;
        line-height: 1.25;
        text-align: start;
      }
      .words {
        display: grid;
        flex: 1;
        overflow-wrap: anywhere;
      }
      .icon {
        color: var(--accent);
      }
      .icon svg {
        fill: currentColor;
      }
      @container (width < 14rem) {
        button {
          --size: 1.75rem;
          gap: var(--space-1);
          padding: var(--space-1);
          font-size: 0.75rem;
        }
        .icon {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) game!: UnfinishedGame;

  override render(): TemplateResult {
    const { game } = this;
    const others = game.seats.filter(({ player }) => player.kind !== 'user' || player.userId !== login.value.me?.id);
    const [first, second] = others.map(({ name }) => name);
    const moves = t('move-count', { count: game.moveCount });
    const details =
      others.length > 1
        ? t('home-resume-between', { first, second, moves })
        : t('home-resume-against', { opponent: first, moves });
    return html`
      <button @click=${() => resumeGame(game)}>
        <parlour-avatar .face=${faceOf(others[0])}></parlour-avatar>
        <span class="words">
          <strong>${t('home-resume', { game: game.name })}</strong>
          <span class="muted">${details}</span>
        </span>
        ${icon(Play)}
      </button>
    `;
  }
}
