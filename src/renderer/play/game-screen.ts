import { css, html, noChange, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Pause } from 'lucide-static';
import type { Message } from '../../base/message.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, SEATS } from '../../games/seats.ts';
import type { Hint } from '../../features/coach/calls.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import type { Gain } from '../boards/script.ts';
import { bridge } from '../bridge.ts';
import { faceOf } from '../ui/avatar.ts';
import '../ui/board-layout.ts';
import { boardPanel, drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import '../ui/move-list.ts';
import { Companion } from '../coach/companion.ts';
import { speechStyles } from '../coach/lessons/speech.ts';
import { hintFor, lastHint } from '../coach/hints.ts';
import { letterButtons } from '../correspondence/buttons.ts';
import { peopleOf, togglePause } from './match-actions.ts';
import { takeOverCommands } from '../shell/screen-commands.ts';
import { copyMatch } from '../sharing/sharing.ts';
import { onNextAction } from '../ui/next-action.ts';
import { playSound } from '../ui/sounds.ts';
import { login } from '../accounts/login.ts';
import { match } from './match.ts';
import { windowTitle } from './title.ts';
import { say, t, tHtml } from '../ui/words.ts';
import { inWords, listLine } from '../studies/words.ts';
import '../daily/daily-par.ts';
import './countdown.ts';
import { flyPoints } from './flying-points.ts';
import './result-card.ts';
import { rankingNote, resultCause } from './result-words.ts';
import './score-bar.ts';
import './seat-card.ts';
import { Suspense } from './suspense.ts';
import './timer.ts';
import './toolbar.ts';

function hintInWords({ gameId, position }: MatchView, hint: Hint | 'coming'): TemplateResult {
  if (hint === 'coming' || !position) return html`<span class="muted">${t('match-hint-coming')}</span>`;
  const [{ label }] = listLine(games[gameId], position.state, [hint.move]);
  const named = html`<strong>${t('match-hint-move', { move: label })}</strong>`;
  return html`<span>${tHtml('match-hint', { hint: named, reason: hint.reason })}</span>`;
}

function news(view: MatchView): string {
  const { ending, history, turn, seats, narration } = view;
  // The last move may have promised another, which will not come now.
  if (ending && ending.how !== 'played-out') return resultCause(view, ending);
  if (history.length === 0 && turn !== null) return t('match-moves-first', { name: seats[turn].name });
  return inWords(view.gameId, narration);
}

/** The last move's name, for one who cannot see its mark, if the news leaves it out. */
function unsaid({ gameId, narration, history }: MatchView): string {
  const last = history.at(-1);
  return last && inWords(gameId, narration) !== narration.map(say).join(' ') ? `${say(last.label)}.` : '';
}

@customElement('parlour-game')
export class GameScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    speechStyles,
    css`
      :host {
        height: 100%;
      }
      [slot='board'] {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        outline: none;
      }
      header {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
        gap: var(--space-2);
        margin-top: auto;
        padding-inline: var(--space-1);
      }
      parlour-board-layout > :nth-last-child(1 of :not([hidden])) {
        margin-bottom: auto;
      }
      .seats {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: var(--space-2);
      }
      parlour-move-list {
        max-height: 11rem;
      }
      parlour-result-card + parlour-move-list {
        min-height: 0;
      }
      .points {
        position: fixed;
        top: 0;
        left: 0;
        padding: 0 0.45em;
        border: 3px solid var(--paint-ink);
        border-radius: 1em;
        background: var(--paint-white);
        color: var(--paint-ink);
        font-size: 1.5rem;
        font-weight: 850;
        pointer-events: none;
      }
      .points.lost {
        background: var(--outcome-loss);
      }
      h1,
      parlour-timer {
        font-size: var(--text-large);
        font-weight: 700;
      }
      .error {
        font-weight: 600;
      }
    `,
  ];

  /** Why the last move tried at `revision` was refused. */
  @state() private refusal: { revision: number; reason: Message } | null = null;
  readonly #suspense = new Suspense(this, (gain) => this.#sendToScore(gain));
  readonly #coach = new Companion(this);

  constructor() {
    super();
    this.watch(match, login, lastHint);
    // A hint can also be asked for from the menu, where the page hears no click.
    this.whileConnected(() => lastHint.onChange(() => (this.refusal = null)));
    this.whileConnected(() => takeOverCommands({ copyGame: () => copyMatch(true) }));
  }

  override render(): TemplateResult | typeof nothing {
    const view = match.value;
    if (!view) return nothing;
    const people = peopleOf(view);
    const ending = this.#suspense.isOver ? view.ending : null;
    const isOver = ending !== null;
    const scores = this.#suspense.scoresOf(view);
    return html`
      <parlour-board-layout>
        <div slot="board" tabindex="-1">${this.#board(view)}</div>
        <p slot="caption" role="status">${this.#coach.legend() ?? this.#caption(view)}</p>
        <header>
          <div>
            <h1>${say(view.name)}</h1>
            ${isOver ? nothing : html`<p class="muted small">${view.ending ? noChange : rankingNote(view)}</p>`}
            ${view.daily && !isOver ? html`<parlour-daily-par .view=${view}></parlour-daily-par>` : nothing}
          </div>
          <parlour-timer
            ?hidden=${isOver || view.countdown !== null || view.far !== null || view.unranked === 'practice'}
            .clock=${view.clock}
            .seats=${people.length > 0 ? people : SEATS}
          ></parlour-timer>
        </header>
        <div class="seats">
          ${SEATS.map((seat) => html`<parlour-seat-card .view=${view} .seat=${seat} .mood=${this.#suspense.moodOf(view, seat)} .score=${scores[seat]} .isOver=${isOver}></parlour-seat-card>`)}
          ${view.countdown && !isOver ? SEATS.map((seat) => html`<parlour-countdown .view=${view} .seat=${seat}></parlour-countdown>`) : nothing}
        </div>
        ${games[view.gameId].keepsScore && !this.#coach.isWarning ? html`<parlour-score-bar .view=${view} .scores=${scores} .isOver=${isOver}></parlour-score-bar>` : nothing}
        ${ending ? html`<parlour-result-card .view=${view} .ending=${ending}></parlour-result-card>` : nothing}
        ${this.#coach.speech()} ${letterButtons(view)}
        <parlour-move-list
          ?hidden=${this.#coach.isSpeaking}
          .gameId=${view.gameId}
          .names=${forEachSeat((seat) => say(view.seats[seat].name))}
          .moves=${view.history}
          .isWithheld=${!view.position}
          folded
        ></parlour-move-list>
        ${!isOver && view.position && people.length > 0 && !this.#coach.isSpeaking ? [boardPanel(view.gameId, view.position.state), this.#coach.switchFor(view)] : nothing}
        ${isOver || this.#coach.isWarning ? nothing : html`<parlour-toolbar .view=${view}></parlour-toolbar>`}
      </parlour-board-layout>
    `;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.title = 'Parlour';
  }

  override updated(): void {
    const view = match.value;
    // Like the result card, the title waits for the last move to be shown.
    if (view && this.isConnected && (!view.ending || this.#suspense.isOver)) document.title = windowTitle(view);
    // Pausing, resuming and playing again each remove what had the focus.
    if (document.activeElement !== document.body) return;
    const target = this.find('[slot=board] button') ?? this.find('[slot=board]');
    // The button can take the focus only once the element around it has rendered.
    queueMicrotask(() => target?.focus({ preventScroll: true }));
  }

  #board(view: MatchView): TemplateResult {
    if (!view.position) {
      return html`
        <parlour-empty-state .picture=${Pause} heading=${t('match-paused')} text=${t('match-paused-detail')}>
          <button class="primary" @click=${togglePause}>${t('match-resume-game')}</button>
        </parlour-empty-state>
      `;
    }
    const isPersonsTurn = peopleOf(view).some((seat) => seat === view.turn);
    const hint = hintFor(view);
    const seats = forEachSeat((seat) => ({
      name: say(view.seats[seat].name),
      face: faceOf(view.seats[seat], this.#suspense.moodOf(view, seat)),
    }));
    const onMove = (move: string): void =>
      void this.#coach.offer(view, move, () => void this.#play(move, view.revision));
    return (
      this.#coach.board(seats) ??
      drawBoard(view.gameId, {
        suggestion: hint === 'coming' ? undefined : hint?.move,
        position: view.position,
        seats,
        onMove: isPersonsTurn ? onMove : undefined,
      })
    );
  }

  #caption(view: MatchView): TemplateResult {
    if (this.refusal?.revision === view.revision) return html`<span class="error">${say(this.refusal.reason)}</span>`;
    // The last move's words would give the result away.
    if (view.ending && !this.#suspense.isOver) return html``;
    const hint = hintFor(view);
    if (hint) return hintInWords(view, hint);
    return html`<span class="muted">${news(view)}</span>
      <span class="for-readers">${unsaid(view)} ${windowTitle(view)}</span>`;
  }

  async #play(move: string, revision: number): Promise<void> {
    const result = await bridge.call('play', { move, revision });
    if (result.ok || match.value?.revision !== revision) return;
    this.refusal = { revision, reason: result.error };
    onNextAction(() => (this.refusal = null));
    playSound('refusal');
  }

  #sendToScore({ seat, points, cell }: Gain): void {
    const from = this.find('[slot=board] > *')?.shadowRoot?.querySelector(`[data-cell="${cell}"]`);
    const to = this.renderRoot.querySelectorAll('parlour-seat-card')[seat].shadowRoot?.querySelector('.score');
    if (from && to) flyPoints(this.renderRoot, points, from, to);
  }
}
