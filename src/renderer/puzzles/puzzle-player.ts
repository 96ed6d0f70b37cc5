import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye } from 'lucide-static';
import type { Message } from '../../base/message.ts';
import { type Deck, whyNot } from '../../features/puzzles/puzzles.ts';
import { type GameId, games } from '../../games/registry.ts';
import { forEachSeat, opponentOf, type Seat } from '../../games/seats.ts';
import type { JudgedAnswer, Puzzle, PuzzleSolution } from '../../features/puzzles/calls.ts';
import type { BoardView } from '../boards/look.ts';
import { looks } from '../boards/registry.ts';
import { bridge } from '../bridge.ts';
import { backButton } from '../ui/back-button.ts';
import '../ui/avatar.ts';
import '../ui/board-layout.ts';
import { sampleSeats } from '../ui/board-picture.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { boardPanel, drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { playSound } from '../ui/sounds.ts';
import { login } from '../accounts/login.ts';
import { goTo } from '../shell/route.ts';
import { say, t, tHtml } from '../ui/words.ts';
import { namesOf } from '../studies/seats.ts';
import { studyStyles } from '../studies/styles.ts';
import { narration } from '../studies/words.ts';
import './solution-panel.ts';

function originInWords({ seats, played }: NonNullable<Puzzle['origin']>): unknown {
  const move = html`<strong>${say(played.label)}</strong>`;
  return tHtml('puzzles-origin', { opponent: seats[opponentOf(played.seat)].name, move });
}

/** One puzzle, from its question to its solution. Main judges every answer. */
@customElement('parlour-puzzle-player')
export class PuzzlePlayer extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    css`
      section.stack {
        gap: var(--space-2);
        border-color: var(--accent);
        overflow-wrap: anywhere;
      }
      .row {
        flex-wrap: nowrap;
        gap: var(--space-3);
      }
      .error {
        font-weight: 600;
      }
    `,
  ];

  @property() gameId!: GameId;
  @property() deck!: Deck;
  @property({ attribute: false }) puzzle!: Puzzle;
  /** How far through the deck the user is, in words. */
  @property() tally = '';
  @property({ attribute: false }) onAnswered!: () => void;
  @property({ attribute: false }) onNext!: () => void;

  @state() private misses: readonly JudgedAnswer[] = [];
  @state() private complaint: Message | null = null;
  @state() private solution: PuzzleSolution | null = null;
  @state() private step = 0;
  #isAsking = false;

  constructor() {
    super();
    this.watch(login);
  }

  get #seat(): Seat {
    return this.puzzle.position.state.turn ?? 0;
  }

  get #seats(): BoardView['seats'] {
    const [own, other] = sampleSeats();
    // The games tell their moves in the third person.
    const solver = { ...own, name: login.value.me?.name ?? own.name };
    return forEachSeat((seat) => (seat === this.#seat ? solver : other));
  }

  override render(): TemplateResult {
    const { origin, position } = this.puzzle;
    return html`
      <parlour-board-layout>
        <div slot="board">${drawBoard(this.gameId, this.#boardView())}</div>
        <p slot="caption" role="status">${this.#caption()}</p>
        <header>
          ${backButton(t('puzzles-all'), { screen: 'puzzles' })}
          <div>
            <h1 tabindex="-1">${t(`puzzles-deck-${this.deck}`)}</h1>
            <p class="muted small">${this.tally}</p>
          </div>
        </header>
        ${this.solution ? this.#solutionPanel(this.solution) : this.#question()}
        ${this.solution && origin ? html`<button @click=${() => goTo({ screen: 'review', game: origin.savedId, ply: position.ply + 1 })}>${t('puzzles-see-review')}</button>` : nothing}
      </parlour-board-layout>
    `;
  }

  override firstUpdated(): void {
    // The heading can take the focus only once the layout has drawn the slot that it goes in.
    queueMicrotask(() => this.find('h1')?.focus());
  }

  #boardView(): BoardView {
    const { solution, step } = this;
    const seats = this.#seats;
    if (solution && step > 0) return { seats, position: solution.line[step - 1].position };
    return {
      seats,
      position: this.puzzle.position,
      onMove: solution ? undefined : (move) => void this.#answer(move),
      suggestion: solution?.line[0].move,
      annotations: Object.fromEntries(this.misses.map(({ move }) => [move, t('puzzles-miss-mark')])),
    };
  }

  #caption(): TemplateResult {
    if (!this.solution) return html`<span class="error">${this.complaint && say(this.complaint)}</span>`;
    const { lastStep } = this.#boardView().position;
    const told = lastStep ? narration(games[this.gameId], lastStep, namesOf(this.#seats)) : '';
    return html`<span class="muted">${this.step > 0 ? told : t('puzzles-step-forward')}</span>`;
  }

  #question(): TemplateResult {
    const { name, goal, origin, position } = this.puzzle;
    const { sideNames, keepsScore } = games[this.gameId];
    const seat = this.#seat;
    const { fill } = looks[this.gameId].seatColours(seat, position.state);
    const { scores } = position.state;
    return html`
      <section class="card stack" aria-labelledby="task">
        <div class="row">
          <parlour-avatar .face=${this.#seats[seat].face} ${cssVariables({ '--ring': fill })}></parlour-avatar>
          <div>
            <h2 id="task">
              ${sideNames ? t('puzzles-side-to-play', { side: sideNames[seat] }) : t('puzzles-your-move')}
            </h2>
            <p class="muted small">${say(name)}</p>
          </div>
        </div>
        ${keepsScore ? html`<p>${t('puzzles-scores', { own: scores[seat], other: scores[opponentOf(seat)] })}</p>` : nothing}
        <p>${origin ? originInWords(origin) : nothing} ${t(`puzzles-goal-${goal}`)}</p>
      </section>
      <button @click=${() => this.#answer(null)}>${icon(Eye)} ${t('puzzles-show-answer')}</button>
      ${boardPanel(this.gameId, position.state)}
    `;
  }

  #solutionPanel(solution: PuzzleSolution): TemplateResult {
    return html`
      <parlour-solution-panel
        .gameId=${this.gameId}
        .solution=${solution}
        .step=${this.step}
        .onStep=${(step: number) => (this.step = step)}
        .onNext=${this.onNext}
      ></parlour-solution-panel>
    `;
  }

  async #answer(move: string | null): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const reply = await bridge.call('answerPuzzle', { id: this.puzzle.id, move });
    this.#isAsking = false;
    if (!reply.ok) return this.#complain(reply.error);
    this.onAnswered();
    if ('miss' in reply.value) {
      const { miss } = reply.value;
      this.misses = [...this.misses, miss];
      return this.#complain(whyNot(miss));
    }
    this.solution = reply.value.solution;
    this.step = move === null ? 0 : 1;
  }

  #complain(complaint: Message): void {
    this.complaint = complaint;
    playSound('refusal');
  }
}
