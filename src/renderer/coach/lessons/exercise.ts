import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowRight, Eye, Lightbulb, RotateCcw } from 'lucide-static';
import type { Message } from '../../../base/message.ts';
import { unwrap } from '../../../base/result.ts';
import { Attempt } from '../../../features/coach/attempt.ts';
import type { Tried } from '../../../features/coach/calls.ts';
import type { Exercise, Lesson } from '../../../features/coach/lesson.ts';
import { games } from '../../../games/registry.ts';
import { forEachSeat, opponentOf, type Seat } from '../../../games/seats.ts';
import type { Point } from '../../../games/theme.ts';
import { login } from '../../accounts/login.ts';
import type { BoardView } from '../../boards/look.ts';
import { looks } from '../../boards/registry.ts';
import { bridge } from '../../bridge.ts';
import { namesOf } from '../../studies/seats.ts';
import { studyStyles } from '../../studies/styles.ts';
import { inWords } from '../../studies/words.ts';
import '../../ui/avatar.ts';
import '../../ui/board-layout.ts';
import { sampleSeats } from '../../ui/board-picture.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { drawBoard } from '../../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { ignoreHeldEnter } from '../../ui/keys.ts';
import { celebrate, paced } from '../../ui/motion.ts';
import { playSound } from '../../ui/sounds.ts';
import { say, t } from '../../ui/words.ts';
import { demonstration, legendOf, type Show, showOf } from './demonstration.ts';
import { choice, ruleOf, speech, speechStyles, warningOf } from './speech.ts';

const REPLY_MS = 600;

/** The user, by name, in `seat`: the games tell their moves in the third person. */
export function learnersSeats(seat: Seat): BoardView['seats'] {
  const [own, other] = sampleSeats();
  return forEachSeat((each) => (each === seat ? { ...own, name: login.value.me?.name ?? own.name } : other));
}

function taskOf({ finding }: Lesson): string {
  const count = finding?.moves ?? 1;
  if (finding?.theme === 'win-at-once') return t('coach-task-win-now');
  if (count === 'all') return t('coach-task-to-the-end');
  return count === 1 ? t('coach-task') : t('coach-task-several', { count });
}

/** Which side the learner plays. The score is true only while the attempt's own position shows. */
export function sideLine(attempt: Attempt, seats: BoardView['seats'], showsScore: boolean): TemplateResult {
  const {
    game: { gameId },
    position,
    seat,
  } = attempt;
  const { scores } = position.state;
  const ring = cssVariables({ '--ring': looks[gameId].seatColours(seat, position.state).fill, '--size': '1.5rem' });
  return html`
    <p class="row small side">
      <parlour-avatar .face=${seats[seat].face} ${ring}></parlour-avatar>
      <span>
        <strong>${say(looks[gameId].youAre(seat))}</strong>
        ${showsScore && games[gameId].keepsScore ? t('puzzles-scores', { own: scores[seat], other: scores[opponentOf(seat)] }) : nothing}
      </span>
    </p>
  `;
}

/**
 * A position that is played out against the best defence until its point is made. A wrong move is answered on the board.
 * Its children head the panel, and those in the slot "foot" end it.
 */
@customElement('parlour-exercise')
export class ExercisePlayer extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    speechStyles,
    css`
      .idea {
        flex: 1 1 0;
        min-height: 0;
        container-type: size;
      }
      .idea p {
        padding: var(--space-1);
      }
      @container (height < 8.5rem) {
        .idea p {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) exercise!: Exercise;
  /** Whether it begins by showing the lesson's own fault. */
  @property({ attribute: false }) showsFault = false;
  @property({ attribute: false }) seats?: BoardView['seats'];
  /** Hears once how it went: at the first miss or hint, or else at the end. */
  @property({ attribute: false }) onResult?: (isSolved: boolean) => void;
  @property({ attribute: false }) next!: { readonly label: string; readonly run: () => void };

  @state() private attempt!: Attempt;
  @state() private fault: { readonly lesson: Lesson; readonly show: Show } | null = null;
  @state() private hint: string | undefined;
  @state() private refusal: Message | null = null;
  @state() private isWaiting = false;
  #isClean = true;

  constructor() {
    super();
    this.addEventListener('keydown', ignoreHeldEnter);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('exercise')) return;
    this.#isClean = true;
    this.#reach(new Attempt(this.exercise));
    if (this.showsFault) this.#show(this.exercise.lesson);
  }

  override render(): TemplateResult {
    const { attempt, fault, hint, refusal } = this;
    const { position, game, seat } = attempt;
    const seats = this.seats ?? learnersSeats(seat);
    const onMove = this.isWaiting || attempt.isFinished ? undefined : (move: string) => void this.#play(move);
    const view = {
      position,
      seats,
      onMove,
      suggestion: hint,
      showsHand: hint !== undefined,
      rings: this.#remedy?.cells,
    };
    const lastMove =
      position.lastStep && inWords(game.gameId, games[game.gameId].notation.narrate(position.lastStep, namesOf(seats)));
    const told = fault ? legendOf(game.gameId, namesOf(seats), fault.show) : lastMove;
    const theme = (fault ?? this.exercise).lesson.finding?.theme;
    return html`
      <parlour-board-layout>
        <div slot="board">${fault ? demonstration(game.gameId, seats, fault.show) : drawBoard(game.gameId, view)}</div>
        <p slot="caption" role="status" class=${refusal ? 'error' : 'muted'}>${refusal ? say(refusal) : told}</p>
        <slot></slot>
        ${sideLine(attempt, seats, !fault)} ${this.#speech()}
        <div class="choices">${this.#choices()}</div>
        <div class="idea">${theme && html`<p class="muted small">${t(`theme-${theme}-idea`)}</p>`}</div>
        <slot name="foot"></slot>
      </parlour-board-layout>
    `;
  }

  override updated(): void {
    // Each stage takes away the button that led to it.
    if (document.activeElement === document.body) queueMicrotask(() => this.find('h2')?.focus({ preventScroll: true }));
  }

  get #remedy(): Point | undefined {
    return this.attempt.isFinished && !this.isWaiting ? this.attempt.remedy : undefined;
  }

  #speech(): TemplateResult {
    const { attempt, fault } = this;
    const { finding } = this.exercise.lesson;
    if (fault) {
      const opening = fault.lesson === this.exercise.lesson ? '' : t('coach-not-that');
      return warningOf(fault.lesson, { opening, hasRule: true });
    }
    const rule = finding && ruleOf(finding.theme);
    if (attempt.isFinished && !this.isWaiting)
      return speech(
        'praising',
        t(this.#isClean ? 'coach-solved' : 'coach-solved-late'),
        this.#remedy && say(this.#remedy.why),
        rule,
      );
    const task = taskOf(this.exercise.lesson);
    return speech(
      'teaching',
      t(attempt.movesMade > 0 && !this.isWaiting ? 'coach-go-on' : 'puzzles-your-move'),
      task,
      rule,
    );
  }

  #choices(): unknown {
    const { attempt, fault, next } = this;
    if (fault) {
      return [
        choice(RotateCcw, t('coach-try-again'), () => this.#reach(attempt), true),
        choice(Eye, t('coach-watch-again'), () => this.#show(fault.lesson)),
      ];
    }
    if (attempt.isFinished && !this.isWaiting) return choice(ArrowRight, next.label, next.run, true);
    return choice(Lightbulb, t('coach-show-me'), () => this.#askForHint());
  }

  #reach(attempt: Attempt): void {
    this.attempt = attempt;
    this.fault = this.refusal = null;
    this.hint = undefined;
    this.isWaiting = false;
  }

  #show(lesson: Lesson): void {
    this.fault = { lesson, show: showOf(this.attempt.position, lesson) };
  }

  #stumble(): void {
    if (this.#isClean) this.onResult?.(false);
    this.#isClean = false;
  }

  /** Null if the coach gave no answer, or the learner has gone on to something else. */
  async #ask({ exercise, game, answers }: Attempt, move: string | null): Promise<Tried | null> {
    this.isWaiting = true;
    const reply = await bridge.call('tryMove', { game, move, answers });
    if (exercise !== this.exercise || !this.isConnected) return null;
    this.isWaiting = false;
    this.refusal = reply.ok ? null : reply.error;
    return reply.ok && reply.value.kind === 'answer' ? reply.value.answer : null;
  }

  async #askForHint(): Promise<void> {
    const { attempt } = this;
    if (this.isWaiting) return;
    this.#stumble();
    const tried = attempt.answers ? { moves: attempt.answers } : await this.#ask(attempt, null);
    if (tried && 'moves' in tried) this.hint = tried.moves[0];
  }

  async #play(move: string): Promise<void> {
    const { attempt: before, exercise } = this;
    const moved = before.after(move);
    if (!moved.ok) {
      this.refusal = moved.error;
      return playSound('refusal');
    }
    this.#reach(moved.value);
    const needsCoach = !(moved.value.isFinished && before.answers?.includes(move));
    const tried = needsCoach ? await this.#ask(before, move) : { moves: [move] };
    if (exercise !== this.exercise) return;
    if (!tried || 'miss' in tried) return this.#takeBack(before, tried?.miss);
    for (const reply of moved.value.isFinished ? [] : tried.moves.slice(1)) {
      this.isWaiting = true;
      await new Promise((resolve) => setTimeout(resolve, paced(REPLY_MS)));
      if (exercise !== this.exercise || !this.isConnected) return;
      this.#reach(unwrap(this.attempt.after(reply)));
    }
    if (this.attempt.isFinished) await this.#finish();
  }

  #takeBack(before: Attempt, lesson?: Lesson): void {
    this.attempt = before;
    if (!lesson) return;
    this.#stumble();
    this.#show(lesson);
    playSound('refusal');
  }

  async #finish(): Promise<void> {
    if (this.#isClean) this.onResult?.(true);
    playSound('win');
    await this.updateComplete;
    celebrate(this.find('.speech') ?? this);
    this.find('.primary')?.focus();
  }
}
