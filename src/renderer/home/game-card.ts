import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Route, Users } from 'lucide-static';
import { nameAt } from '../../features/ladder/cast.ts';
import type { Climb } from '../../features/ladder/climb.ts';
import type { GameId } from '../../games/registry.ts';
import { settings } from '../accounts/login.ts';
import { looks } from '../boards/registry.ts';
import { playRung, rungFace } from '../ladder/play-rung.ts';
import { goTo } from '../shell/route.ts';
import { showcasePicture } from '../ui/board-picture.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { star, starStyles } from '../ui/stars.ts';
import { say, t } from '../ui/words.ts';

/** One game on the home screen: its next opponent, its ladder, and every other way to play it. */
@customElement('parlour-game-card')
export class GameCard extends ParlourElement {
  static override styles = [
    commonStyles,
    starStyles,
    css`
      section.stack {
        gap: var(--space-2);
        height: 100%;
        padding: clamp(var(--space-3), 2vh, var(--space-5));
        container-type: inline-size;
      }
      .picture {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        height: clamp(7rem, 100vh - var(--rest) - var(--above, 0rem), 100cqw);
        --rest: 30rem;
        cursor: pointer;
      }
      .words {
        flex: 1;
        margin-block: var(--space-1);
      }
      .primary {
        --size: clamp(2rem, 5vh, 2.75rem);
        min-height: calc(var(--size) + var(--space-3));
        padding-inline: var(--space-2);
        font-size: clamp(0.9375rem, 8.5cqw, var(--text-large));
        line-height: 1.1;
      }
      .others {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
        gap: var(--space-1) var(--space-2);
      }
      .others button {
        min-height: 2.25rem;
        padding-inline: var(--space-2);
        line-height: 1.15;
      }
      .stars {
        align-items: center;
        gap: 2px;
      }
      .stars b {
        color: var(--text);
      }
      @media (height < 700px) {
        .picture {
          --rest: 27.5rem;
        }
        .words p {
          display: none;
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) climb?: Climb;

  override render(): TemplateResult {
    const { gameId } = this;
    const { title, tagline } = looks[gameId];
    const { next = 1, stars = [] } = this.climb ?? {};
    const won = stars.flat().length;
    // The main button plays the computer, so a first set-up is most likely for a friend.
    const setUp = (): void =>
      goTo({ screen: 'setup', gameId, mode: settings().lastGames[gameId] ? undefined : 'friend' });
    return html`
      <section class="card stack" aria-labelledby="title">
        <div class="picture" @click=${() => goTo({ screen: 'setup', gameId })}>
          ${showcasePicture(gameId, say(title))}
        </div>
        <div class="words">
          <h2 id="title">${say(title)}</h2>
          <p class="muted small">${say(tagline)}</p>
        </div>
        <button class="primary" @click=${() => playRung(gameId, next)}>
          ${rungFace(next)} ${t('ladder-play', { name: nameAt(next) })}
        </button>
        <div class="others">
          <button title=${t('ladder-open-tip')} @click=${() => goTo({ screen: 'ladder', gameId })}>
            ${icon(Route)} ${t('ladder-open')}
            ${won > 0 ? html`<span class="stars" role="img" aria-label=${t('ladder-stars', { count: won })}>${star(true)}<b>${won}</b></span>` : nothing}
          </button>
          <button title=${t('home-set-up-tip')} @click=${setUp}>${icon(Users)} ${t('home-set-up')}</button>
        </div>
      </section>
    `;
  }
}
