import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowRight, Circle, CircleCheck, Play } from 'lucide-static';
import { message, type Message } from '../../base/message.ts';
import { type GameId, games } from '../../games/registry.ts';
import { positionOf } from '../../features/play/positions.ts';
import { guides } from '../boards/guides.ts';
import { attempt } from '../bridge.ts';
import { progressBar, speechStyles } from '../coach/lessons/speech.ts';
import '../ui/board-layout.ts';
import { sampleSeats } from '../ui/board-picture.ts';
import '../ui/celebration.ts';
import { drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import '../ui/pointing-hand.ts';
import { ignoreHeldEnter } from '../ui/keys.ts';
import { onNextAction } from '../ui/next-action.ts';
import { playSound } from '../ui/sounds.ts';
import { login } from '../accounts/login.ts';
import { startGame } from '../play/start-game.ts';
import { goTo, route } from '../shell/route.ts';
import { inWords } from '../studies/words.ts';
import { say, t } from '../ui/words.ts';
import { DrillRun } from './drill-run.ts';
import { stopOffering } from './offer.ts';

const REPLY_DELAY_MS = 600;
/** Long enough for a reader to find the move alone. */
const HAND_DELAY_MS = 4000;

const onwardButton = (picture: string, label: string, go: () => void): TemplateResult => html`
  <button class="primary onward" @click=${go}>
    ${icon(picture)} ${label}<parlour-pointing-hand></parlour-pointing-hand>
  </button>
`;

const stepItem = (heading: Message, isDone: boolean, isCurrent: boolean): TemplateResult => html`
  <li class=${isDone ? 'done' : ''} aria-current=${isCurrent ? 'step' : nothing}>
    ${icon(isDone ? CircleCheck : Circle)}${say(heading)}
  </li>
`;

/** The first chapter of a course: the rules, one drill after another, on the real board. */
@customElement('parlour-first-steps')
export class FirstSteps extends ParlourElement {
  static override styles = [
    commonStyles,
    speechStyles,
    css`
      :host {
        height: 100%;
      }
      h1 {
        font-size: var(--text-large);
      }
      ol {
        display: flex;
        flex: 1 1 0;
        flex-direction: column;
        min-height: 0;
        padding: 0;
        overflow: hidden;
      }
      li {
        display: flex;
        flex: 0 1 3rem;
        align-items: center;
        gap: var(--space-2);
        padding-inline: var(--space-3);
        border-radius: var(--radius-small);
      }
      li.done .icon {
        color: var(--good);
      }
      li[aria-current] {
        background: var(--accent-wash);
        color: var(--text);
        font-weight: 600;
      }
      .stack {
        gap: var(--space-3);
      }
      .outcome {
        display: flex;
        align-items: start;
        gap: var(--space-2);
        color: var(--good);
        font-weight: 550;
      }
      .outcome .icon {
        margin-top: 0.12em;
      }
      .error {
        font-weight: 600;
      }
      .onward {
        position: relative;
        flex: none;
        min-height: 3.5rem;
        font-size: var(--text-large);
      }
      .onward parlour-pointing-hand {
        --x: 0.88;
        --y: 0.72;
      }
      parlour-celebration {
        --size: clamp(4rem, 16vh, 9rem);
      }
    `,
  ];

  @property({ attribute: false }) gameId!: GameId;
  @state() private run!: DrillRun;
  @state() private refusal: Message | null = null;
  /** Whether a hand shows the move, for a learner who is stuck or does not read. */
  @state() private showsHand = false;
  /** For the opponent's reply, or else for the hand. */
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.watch(login);
    this.addEventListener('keydown', ignoreHeldEnter);
    this.whileConnected(() => () => clearTimeout(this.#timer));
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('gameId')) return;
    void stopOffering(this.gameId);
    this.#begin(0);
  }

  override render(): TemplateResult {
    const { run, gameId } = this;
    const { drill, isSolved } = run;
    const { lesson } = guides[gameId];
    const index = lesson.indexOf(drill);
    const isFinished = isSolved && index === lesson.length - 1;
    const position = positionOf(games[gameId], run.played);
    const seats = sampleSeats();
    // The narration speaks in the third person, which "You" is not.
    const names = [login.value.me?.name ?? message('lesson-learner'), seats[1].name] as const;
    const narration = position.lastStep ? games[gameId].notation.narrate(position.lastStep, names) : [];
    const board = drawBoard(gameId, {
      position,
      seats,
      onMove: run.isLearnersTurn ? (move) => void this.#play(move) : undefined,
      suggestion: this.showsHand ? run.rightMoves[0] : undefined,
      showsHand: this.showsHand,
    });
    const game = route.value.screen === 'learn' && route.value.game;
    const play = (): unknown => (game ? startGame(game) : goTo({ screen: 'setup', gameId }));
    return html`
      <parlour-board-layout>
        <div slot="board">${board}</div>
        <p slot="caption" role="status" class=${this.refusal ? 'error' : 'muted'}>
          ${this.refusal ? say(this.refusal) : inWords(gameId, narration)}
        </p>
        <header>
          <h1>${t('lesson-title', { game: games[gameId].name })}</h1>
          <p class="muted small">${t('lesson-step', { step: index + 1, steps: lesson.length })}</p>
        </header>
        ${progressBar(index + Number(isSolved), lesson.length)}
        <section class="card stack" aria-live="polite">
          <h2 tabindex="-1">${say(drill.heading)}</h2>
          <p>${say(drill.task)}</p>
          ${isSolved ? html`<p class="outcome">${icon(CircleCheck)}${say(drill.outcome)}</p>` : nothing}
        </section>
        ${isSolved && !isFinished ? onwardButton(ArrowRight, t('lesson-next'), () => this.#begin(index + 1)) : nothing}
        ${
          isFinished
            ? html`
                <parlour-celebration .face=${seats[0].face}></parlour-celebration>
                ${onwardButton(Play, t('lesson-play-game'), play)}
                <button @click=${() => goTo({ screen: 'learn', gameId })}>${t('course-all')}</button>
              `
            : html`<ol class="muted">
                  ${lesson.map(({ heading }, each) => stepItem(heading, each < index + Number(isSolved), each === index))}
                </ol>
                <button class="quiet" @click=${play}>${t('lesson-skip')}</button>`
        }
      </parlour-board-layout>
    `;
  }

  #begin(index: number): void {
    this.#show(new DrillRun(games[this.gameId], guides[this.gameId].lesson[index]));
    if (index === 0) this.showsHand = true;
    this.find('h2')?.focus({ preventScroll: true });
  }

  #show(run: DrillRun): void {
    this.run = run;
    this.refusal = null;
    clearTimeout(this.#timer);
    this.showsHand = false;
    if (run.isSolved) return;
    this.#timer = run.isLearnersTurn
      ? setTimeout(() => (this.showsHand = true), HAND_DELAY_MS)
      : setTimeout(() => void this.#play(run.rightMoves[0]), REPLY_DELAY_MS);
  }

  async #play(move: string): Promise<void> {
    const next = this.run.after(move);
    if (!next.ok) {
      this.refusal = next.error;
      this.showsHand = true;
      onNextAction(() => (this.refusal = null));
      return playSound('refusal');
    }
    this.#show(next.value);
    if (!next.value.isSolved) return;
    const { gameId } = this;
    if (next.value.drill === guides[gameId].lesson.at(-1)) void attempt('finishChapter', { gameId, chapter: 'basics' });
    await this.updateComplete;
    this.find('.onward')?.focus();
  }
}
