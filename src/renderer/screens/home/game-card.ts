import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Eye, Users } from 'lucide-static';
import type { GameId } from '../../../games/registry.ts';
import type { UnfinishedGame } from '../../../shared/calls/play.ts';
import { looks } from '../../boards/registry.ts';
import '../../components/avatar.ts';
import { showcasePicture } from '../../components/board-picture.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import type { Mode } from '../../seating.ts';
import { goTo } from '../../state/route.ts';
import { say, t } from '../../words.ts';
import './resume-button.ts';

/** One game on the home screen, with its unfinished games and its three ways to play. */
@customElement('parlour-game-card')
export class GameCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      section.stack {
        gap: var(--space-3);
        height: 100%;
        container-type: inline-size;
      }
      .picture {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        height: min(100cqw, 30vh);
        min-height: 7rem;
        cursor: pointer;
      }
      .words {
        flex: 1;
      }
      .words p {
        margin-top: var(--space-1);
      }
      .modes {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: var(--space-2);
      }
      .modes button {
        padding-inline: var(--space-2);
      }
      .primary {
        --size: 1.875rem;
        grid-column: span 2;
        min-height: 2.75rem;
      }
      @container (width < 13rem) {
        .modes button {
          --size: 1.5rem;
          gap: var(--space-1);
          padding-inline: var(--space-1);
          font-size: var(--text-small);
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) unfinished: readonly UnfinishedGame[] = [];

  override render(): TemplateResult {
    const { gameId } = this;
    const { title, tagline } = looks[gameId];
    const setUp = (mode?: Mode) => (): void => goTo({ screen: 'setup', gameId, mode });
    return html`
      <section class="card stack" aria-labelledby="title">
        <div class="picture" @click=${setUp()}>${showcasePicture(gameId, say(title))}</div>
        <div class="words">
          <h2 id="title">${say(title)}</h2>
          <p class="muted small">${say(tagline)}</p>
        </div>
        ${this.unfinished.map((game) => html`<parlour-resume-button .game=${game}></parlour-resume-button>`)}
        <div class="modes">
          <button class="primary" @click=${setUp('computer')}>
            <parlour-avatar face="computer"></parlour-avatar> ${t('home-play-computer')}
          </button>
          <button @click=${setUp('friend')}>${icon(Users)} ${t('home-play-friend')}</button>
          <button @click=${setUp('watch')}>${icon(Eye)} ${t('home-watch')}</button>
        </div>
      </section>
    `;
  }
}
