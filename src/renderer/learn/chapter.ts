import { Task } from '@lit/task';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, ArrowRight, Eye, Puzzle } from 'lucide-static';
import { Attempt } from '../../features/coach/attempt.ts';
import type { Exercise } from '../../features/coach/lesson.ts';
import type { GameId } from '../../games/registry.ts';
import { syllabuses, type Theme } from '../../games/themes.ts';
import { ask, attempt } from '../bridge.ts';
import { demonstration, legendOf, remedyOf, type Show, showOf } from '../coach/lessons/demonstration.ts';
import { learnersSeats, sideLine } from '../coach/lessons/exercise.ts';
import { choice, progressBar, ruleOf, speech, speechStyles } from '../coach/lessons/speech.ts';
import { goTo } from '../shell/route.ts';
import { namesOf } from '../studies/seats.ts';
import { studyStyles } from '../studies/styles.ts';
import { backButton } from '../ui/back-button.ts';
import '../ui/celebration.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { ignoreHeldEnter } from '../ui/keys.ts';
import { loadError } from '../ui/load-error.ts';
import { say, t } from '../ui/words.ts';

/** The idea, a move that forgets it, and a move that uses it. */
const SHOWN_STEPS = 3;
const POSITIONS = 3;
const LAST_STEP = SHOWN_STEPS + POSITIONS;

function showsOf(example: Exercise): Show[] {
  const { position: from } = new Attempt(example);
  return [{ from, moves: [] }, showOf(from, example.lesson), remedyOf(from, example.lesson)];
}

/** One theme of the course: its idea on a worked example, and then positions to play. */
@customElement('parlour-chapter')
export class Chapter extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    speechStyles,
    css`
      parlour-celebration {
        --size: clamp(4rem, 20vh, 9rem);
      }
    `,
  ];

  @property() gameId!: GameId;
  @property() theme!: Theme;
  @property({ attribute: false }) example!: Exercise;
  /** The example's, so that the positions are of the same kind. */
  @property() board!: string;
  @state() private step = 0;
  @state() private show!: Show;

  readonly #puzzle = new Task(this, {
    task: ([gameId, deck]) => ask('nextPuzzle', { gameId, deck, board: this.board }),
    args: () => [this.gameId, this.theme, Math.min(Math.max(this.step, SHOWN_STEPS), LAST_STEP - 1)] as const,
  });

  constructor() {
    super();
    this.addEventListener('keydown', ignoreHeldEnter);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('example')) this.#reach(0);
  }

  override render(): unknown {
    const { gameId, theme, step } = this;
    const { value: puzzle, error } = this.#puzzle;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    const start = new Attempt(this.example);
    const seats = learnersSeats(start.seat);
    if (step < SHOWN_STEPS || step === LAST_STEP) {
      return html`
        <parlour-board-layout>
          <div slot="board">${demonstration(gameId, seats, this.show)}</div>
          <p slot="caption">${legendOf(gameId, namesOf(seats), this.show)}</p>
          ${this.#heading()}
          ${step === LAST_STEP ? this.#ending() : [sideLine(start, seats, step === 0), this.#teaching()]}
        </parlour-board-layout>
      `;
    }
    if (!puzzle) return nothing;
    return html`
      <parlour-exercise
        .exercise=${puzzle}
        .onResult=${(isSolved: boolean) => attempt('recordPuzzle', { gameId, deck: theme, id: puzzle.id, isSolved })}
        .next=${{ label: t('lesson-next'), run: () => this.#reach(step + 1) }}
      >
        ${this.#heading()}
      </parlour-exercise>
    `;
  }

  override updated(): void {
    if (document.activeElement === document.body) queueMicrotask(() => this.find('.primary')?.focus());
  }

  #heading(): TemplateResult {
    const { gameId, theme, step } = this;
    return html`
      <header>
        ${backButton(t('course-all'), { screen: 'learn', gameId })}
        <div>
          <h1 class="wrapped">${t(`theme-${theme}`)}</h1>
          <p class="muted small">${t('lesson-step', { step: Math.min(step + 1, LAST_STEP), steps: LAST_STEP })}</p>
        </div>
      </header>
      ${progressBar(step, LAST_STEP)}
    `;
  }

  #teaching(): TemplateResult {
    const { theme, step } = this;
    const { finding } = this.example.lesson;
    const speeches = [
      speech('teaching', t('course-idea'), t(`theme-${theme}-idea`), t('course-idea-example')),
      speech('warning', t('course-wrong'), t('course-wrong-example'), finding && say(finding.why)),
      speech('praising', t('course-right'), finding?.remedy && say(finding.remedy.why), ruleOf(theme)),
    ];
    return html`
      ${speeches[step]}
      <div class="choices">
        ${choice(ArrowRight, t(step === SHOWN_STEPS - 1 ? 'course-your-turn' : 'lesson-next'), () => this.#reach(step + 1), true)}
        ${step > 0 ? [choice(Eye, t('coach-watch-again'), () => this.#reach(step)), choice(ArrowLeft, t('course-back'), () => this.#reach(step - 1))] : nothing}
      </div>
    `;
  }

  #ending(): TemplateResult {
    const { gameId, theme, board } = this;
    const { THEMES } = syllabuses[gameId];
    const chapter = THEMES.at(THEMES.indexOf(theme) + 1);
    return html`
      <parlour-celebration .face=${learnersSeats(0)[0].face}></parlour-celebration>
      ${speech('praising', t('course-chapter-finished'), ruleOf(theme))}
      <div class="choices">
        ${choice(ArrowRight, t(chapter ? 'course-next-chapter' : 'course-all'), () => goTo({ screen: 'learn', gameId, chapter }), true)}
        ${choice(Puzzle, t('course-more-puzzles'), () => goTo({ screen: 'puzzle', gameId, deck: theme, board }))}
      </div>
    `;
  }

  #reach(step: number): void {
    const { gameId, theme } = this;
    this.step = step;
    this.show = showsOf(this.example)[Math.min(step, SHOWN_STEPS - 1)];
    if (step === LAST_STEP) void attempt('finishChapter', { gameId, chapter: theme });
  }
}
