import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { GraduationCap } from 'lucide-static';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { positionOf } from '../../features/play/positions.ts';
import type { Topic } from '../boards/guide.ts';
import { guides } from '../boards/guides.ts';
import { sampleSeats } from '../ui/board-picture.ts';
import { drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { gameTabs } from '../ui/game-tabs.ts';
import { icon } from '../ui/icon.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import { playScene } from './attempt.ts';
import './lesson-player.ts';

const PAGES = ['rules', 'tips'] as const;

function topicCard(gameId: GameId, { heading, text, scene, marks, description }: Topic): TemplateResult {
  const position = positionOf(games[gameId], playScene(games[gameId], scene));
  const annotations = Object.fromEntries(
    Object.entries(marks?.annotations ?? {}).map(([move, note]) => [move, say(note)]),
  );
  return html`
    <article class="card">
      <div class="words">
        <h2>${say(heading)}</h2>
        <p class="muted">${say(text)}</p>
      </div>
      <div class="diagram">
        ${drawBoard(gameId, { position, seats: sampleSeats(), ...marks, annotations, pictureOf: say(description) })}
      </div>
    </article>
  `;
}

/** Each game's rules and tips, and the way into its lesson. */
@customElement('parlour-learn')
export class LearnScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        height: 100%;
      }
      .page {
        gap: var(--space-4);
      }
      .topics {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(17.5rem, 100%), 1fr));
        gap: var(--space-4);
      }
      /* Four cards make two even rows, not three and one. */
      .topics:has(> :nth-child(4):last-child) {
        grid-template-columns: repeat(auto-fill, minmax(min(max(17.5rem, 40%), 100%), 1fr));
      }
      article {
        display: flex;
        flex-direction: column;
        gap: var(--space-3);
      }
      .diagram {
        order: -1;
        height: 13.5rem;
      }
      h2 {
        margin-bottom: var(--space-1);
      }
      .pages {
        min-width: 11rem;
      }
    `,
  ];

  @property({ attribute: false }) gameId?: GameId;
  @property({ attribute: false }) isLesson?: boolean;
  @state() private page: (typeof PAGES)[number] = 'rules';

  override render(): TemplateResult {
    const { gameId = GAME_IDS[0], page } = this;
    if (this.isLesson) return html`<parlour-lesson .gameId=${gameId}></parlour-lesson>`;
    const pages = PAGES.map((value) => ({ value, label: t(`learn-page-${value}`) }));
    const cards = guides[gameId][page].map((topic) => topicCard(gameId, topic));
    return html`
      <div class="page">
        <header class="row spread">
          <h1>${t('learn-title')}</h1>
          ${gameTabs(gameId, (chosen) => (this.gameId = chosen))}
        </header>
        <div class="row spread">
          <div class="pages">
            ${segments({ label: t('learn-page'), hidesLabel: true, options: pages, value: page, onChange: (chosen) => (this.page = chosen) })}
          </div>
          <button class="primary" @click=${() => goTo({ screen: 'learn', gameId, isLesson: true })}>
            ${icon(GraduationCap)}${t('learn-take-lesson')}
          </button>
        </div>
        <div class="topics">${keyed(page, cards)}</div>
      </div>
    `;
  }
}
