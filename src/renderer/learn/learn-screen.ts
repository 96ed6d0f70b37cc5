import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { CircleCheck, GraduationCap } from 'lucide-static';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { positionOf } from '../../features/play/positions.ts';
import type { Course } from '../../features/puzzles/calls.ts';
import type { ChapterId } from '../../features/puzzles/puzzles.ts';
import { syllabuses } from '../../games/themes.ts';
import { ask } from '../bridge.ts';
import { progressBar, speechStyles } from '../coach/lessons/speech.ts';
import { loadError } from '../ui/load-error.ts';
import type { Topic } from '../boards/guide.ts';
import { guides } from '../boards/guides.ts';
import { sampleSeats, showcasePicture } from '../ui/board-picture.ts';
import { drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { gameTabs } from '../ui/game-tabs.ts';
import { icon } from '../ui/icon.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import { playScene } from './drill-run.ts';
import './chapter.ts';
import './first-steps.ts';
import { examplePicture, themeCard, themeCardStyles } from './theme-cards.ts';

const PAGES = ['course', 'rules'] as const;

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

const chaptersOf = (gameId: GameId): ChapterId[] => ['basics', ...syllabuses[gameId].THEMES];
const nameOf = (chapter: ChapterId): string => (chapter === 'basics' ? t('course-basics') : t(`theme-${chapter}`));

function chapterCards(gameId: GameId, { examples, finished }: Course): TemplateResult {
  const chapters = chaptersOf(gameId);
  const card = (chapter: ChapterId, index: number): TemplateResult => {
    const example = examples.find(({ theme }) => theme === chapter)?.example;
    const tick = html`<span role="img" aria-label=${t('course-chapter-finished')}>${icon(CircleCheck)}</span>`;
    return themeCard(
      example ? examplePicture(example) : showcasePicture(gameId, ''),
      html`${index + 1}. ${nameOf(chapter)} ${finished.includes(chapter) ? tick : nothing}`,
      nothing,
      () => goTo({ screen: 'learn', gameId, chapter }),
    );
  };
  return html`
    <p class="muted small">${t('course-progress', { done: finished.length, total: chapters.length })}</p>
    ${progressBar(finished.length, chapters.length)}
    <div class="themes">${chapters.map(card)}</div>
  `;
}

/** Each game's course and its rules. */
@customElement('parlour-learn')
export class LearnScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    speechStyles,
    themeCardStyles,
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
  @property({ attribute: false }) chapter?: ChapterId;
  @state() private page: (typeof PAGES)[number] = 'course';

  readonly #course = new Task(this, {
    task: async ([gameId]) => ({ gameId, ...(await ask('getCourse', { gameId })) }),
    args: () => [this.gameId ?? GAME_IDS[0], this.chapter === undefined] as const,
  });

  override render(): unknown {
    const { value: course, error } = this.#course;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    if (!course) return nothing;
    const { gameId, examples, finished } = course;
    const { chapter, page } = this;
    if (chapter === 'basics') return html`<parlour-first-steps .gameId=${gameId}></parlour-first-steps>`;
    const open = examples.find(({ theme }) => theme === chapter);
    if (open)
      return html`<parlour-chapter
        .gameId=${gameId}
        .theme=${open.theme}
        .board=${open.board}
        .example=${open.example}
      ></parlour-chapter>`;
    const pages = PAGES.map((value) => ({ value, label: t(`learn-page-${value}`) }));
    const next = chaptersOf(gameId).find((each) => !finished.includes(each));
    return html`
      <div class="page">
        <header class="row spread">
          <h1>${t('learn-title')}</h1>
          ${gameTabs(this.gameId ?? gameId, (chosen) => (this.gameId = chosen))}
        </header>
        <div class="row spread">
          <div class="pages">
            ${segments({ label: t('learn-page'), hidesLabel: true, options: pages, value: page, onChange: (chosen) => (this.page = chosen) })}
          </div>
          ${next && html`<button class="primary" @click=${() => goTo({ screen: 'learn', gameId, chapter: next })}>${icon(GraduationCap)}${t('course-next', { chapter: nameOf(next) })}</button>`}
        </div>
        ${keyed(gameId, page === 'course' ? chapterCards(gameId, course) : html`<div class="topics">${guides[gameId].rules.map((topic) => topicCard(gameId, topic))}</div>`)}
      </div>
    `;
  }
}
