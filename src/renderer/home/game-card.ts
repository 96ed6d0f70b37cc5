import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChevronRight, Eye, SlidersHorizontal, Users } from 'lucide-static';
import type { Climb } from '../../features/ladder/climb.ts';
import { TOP_RUNG } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import { looks } from '../boards/registry.ts';
import '../ui/avatar.ts';
import { showcasePicture } from '../ui/board-picture.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import type { Mode } from '../play/seating.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import { playRung, rungFace } from '../ladder/play-rung.ts';
import { showLadder } from '../ladder/rung-list.ts';
import './resume-button.ts';

/** One game on the home screen, with the user's rung, their unfinished games and its three ways to play. */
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
      /* Unfinished games lie on the picture, so that they push nothing down. */
      .top {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
      }
      .top > * {
        grid-area: 1 / 1;
      }
      .unfinished {
        z-index: 1;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-1);
        align-self: end;
        margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-1));
      }
      .picture {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        height: min(100cqw, 30vh, 52vh - 11.5rem);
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
      .computer {
        display: grid;
        grid-column: span 2;
        grid-template-columns: minmax(0, 1fr) 2.5rem;
        gap: var(--space-2);
      }
      .primary {
        --size: 1.875rem;
        min-height: 2.75rem;
      }
      .standing {
        display: flex;
        gap: var(--space-1);
        min-height: 1.625rem;
        margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
        padding: 0 var(--space-1) 0 var(--space-2);
        font-size: var(--text-small);
        text-align: start;
        white-space: normal;
      }
      .meter {
        flex: 1 0 var(--space-4);
        height: 0.375rem;
        margin-inline-start: var(--space-1);
        border-radius: 1rem;
        background: linear-gradient(
          to right,
          var(--gold) var(--share),
          color-mix(in srgb, var(--outline) 35%, transparent) 0
        );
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
  @property({ attribute: false }) climb?: Climb;

  override render(): TemplateResult {
    const { gameId, climb } = this;
    const { title, tagline } = looks[gameId];
    const { next = 1 } = climb ?? {};
    const setUp = (mode?: Mode) => (): void => goTo({ screen: 'setup', gameId, mode });
    return html`
      <section class="card stack" aria-labelledby="title">
        <div class="top">
          <div class="picture" @click=${setUp()}>${showcasePicture(gameId, say(title))}</div>
          <div class="unfinished">
            ${this.unfinished.map((game) => html`<parlour-resume-button .game=${game}></parlour-resume-button>`)}
          </div>
        </div>
        <div class="words">
          <h2 id="title">${say(title)}</h2>
          <p class="muted small">${say(tagline)}</p>
        </div>
        ${climb && this.#standing(climb)}
        <div class="modes">
          <div class="computer">
            <button class="primary" @click=${() => playRung(gameId, next)}>
              ${rungFace(gameId, next)} ${t('ladder-play', { rung: next })}
            </button>
            <button
              aria-label=${t('home-play-computer')}
              title=${t('home-play-computer-tip')}
              @click=${setUp('computer')}
            >
              ${icon(SlidersHorizontal)}
            </button>
          </div>
          <button @click=${setUp('friend')}>${icon(Users)} ${t('home-play-friend')}</button>
          <button @click=${setUp('watch')}>${icon(Eye)} ${t('home-watch')}</button>
        </div>
      </section>
    `;
  }

  #standing(climb: Climb): TemplateResult {
    return html`
      <button class="quiet standing" title=${t('ladder-standing-tip')} @click=${() => showLadder(this.gameId, climb)}>
        ${t('ladder-standing', { rung: climb.rung, total: TOP_RUNG })}
        <span class="meter" ${cssVariables({ '--share': `${(100 * climb.rung) / TOP_RUNG}%` })}></span>
        ${icon(ChevronRight)}
      </button>
    `;
  }
}
