import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Pause } from 'lucide-static';
import type { Message } from '../../../base/message.ts';
import { games } from '../../../games/registry.ts';
import { forEachSeat, opponentOf, SEATS } from '../../../games/seats.ts';
import type { Hint } from '../../../shared/calls/coach.ts';
import type { MatchView } from '../../../shared/match-view.ts';
import { bridge } from '../../bridge.ts';
import { faceOf } from '../../components/avatar.ts';
import '../../components/board-layout.ts';
import { boardPanel, drawBoard } from '../../components/draw-board.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import '../../components/empty-state.ts';
import '../../components/move-list.ts';
import { hintFor, lastHint } from '../../flows/coach.ts';
import { peopleOf, togglePause } from '../../flows/match-actions.ts';
import { takeOverCommands } from '../../flows/screen-commands.ts';
import { copyMatch } from '../../flows/sharing.ts';
import { playSound } from '../../sound/sounds.ts';
import { login } from '../../state/login.ts';
import { match } from '../../state/match.ts';
import { windowTitle } from '../../title.ts';
import { say, t, tHtml } from '../../words.ts';
import { listLine } from '../study/words.ts';
import './result-card.ts';
import { rankingNote } from './result-words.ts';
import './seat-card.ts';
import './timer.ts';
import './toolbar.ts';

function hintInWords({ gameId, position }: MatchView, hint: Hint | 'coming'): TemplateResult {
  if (hint === 'coming' || !position) return html`<span class="muted">${t('match-hint-coming')}</span>`;
  const [{ label }] = listLine(games[gameId], position.state, [hint.move]);
  const named = html`<strong>${t('match-hint-move', { move: label })}</strong>`;
  return html`<span>${tHtml('match-hint', { hint: named, reason: hint.reason })}</span>`;
}

@customElement('parlour-game')
export class GameScreen extends ParlourElement {
  static override styles = [
    commonStyles,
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
        padding-inline: var(--space-1);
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

  constructor() {
    super();
    this.watch(match, login, lastHint);
    this.whileConnected(() => takeOverCommands({ copyGame: () => copyMatch(true) }));
  }

  override render(): TemplateResult | typeof nothing {
    const view = match.value;
    if (!view) return nothing;
    const people = peopleOf(view);
    // The player sits nearest, at the bottom, as at a table.
    const nearSeat = people[0] ?? 0;
    return html`
      <parlour-board-layout>
        <div slot="board" tabindex="-1">${this.#board(view)}</div>
        <p slot="caption" role="status">${this.#caption(view)}</p>
        <header>
          <div>
            <h1>${say(view.name)}</h1>
            ${view.ending ? nothing : html`<p class="muted small">${rankingNote(view)}</p>`}
          </div>
          <parlour-timer
            ?hidden=${view.ending !== null}
            .clock=${view.clock}
            .seats=${people.length > 0 ? people : SEATS}
          ></parlour-timer>
        </header>
        ${[opponentOf(nearSeat), nearSeat].map((seat) => html`<parlour-seat-card .view=${view} .seat=${seat}></parlour-seat-card>`)}
        ${view.ending ? html`<parlour-result-card .view=${view} .ending=${view.ending}></parlour-result-card>` : nothing}
        ${!view.ending && people.length > 0 ? boardPanel(view.gameId) : nothing}
        <parlour-move-list
          .gameId=${view.gameId}
          .names=${forEachSeat((seat) => say(view.seats[seat].name))}
          .moves=${view.history}
        ></parlour-move-list>
        ${view.ending ? nothing : html`<parlour-toolbar .view=${view}></parlour-toolbar>`}
      </parlour-board-layout>
    `;
  }

  override updated(): void {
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
    return drawBoard(view.gameId, {
      suggestion: hint === 'coming' ? undefined : hint?.move,
      position: view.position,
      seats: forEachSeat((seat) => ({ name: say(view.seats[seat].name), face: faceOf(view.seats[seat]) })),
      onMove: isPersonsTurn ? (move) => void this.#play(move, view.revision) : undefined,
    });
  }

  #caption(view: MatchView): TemplateResult {
    if (this.refusal?.revision === view.revision) return html`<span class="error">${say(this.refusal.reason)}</span>`;
    const hint = hintFor(view);
    if (hint) return hintInWords(view, hint);
    const isFresh = view.history.length === 0 && !view.isPaused && view.turn !== null;
    const told = isFresh
      ? t('match-moves-first', { name: view.seats[view.turn].name })
      : view.narration.map(say).join(' ');
    return html`<span class="muted">${told}</span> <span class="for-readers">${windowTitle(view)}</span>`;
  }

  async #play(move: string, revision: number): Promise<void> {
    const result = await bridge.call('play', { move, revision });
    if (result.ok || match.value?.revision !== revision) return;
    this.refusal = { revision, reason: result.error };
    playSound('refusal');
  }
}
