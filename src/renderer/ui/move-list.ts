import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Name } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import type { ListedMove } from '../../features/play/match-view.ts';
import { looks } from '../boards/registry.ts';
import { language, say, t } from './words.ts';
import { commonStyles, ParlourElement } from './element.ts';

/** Moves in rows of one for each seat. A seat that moves twice running leaves a gap in the other's column. */
function inRounds(moves: readonly ListedMove[]): (ListedMove | undefined)[][] {
  const rounds: (ListedMove | undefined)[][] = [];
  for (const [index, move] of moves.entries()) {
    if (move.seat === 0 || moves[index - 1]?.seat !== 0) rounds.push([undefined, undefined]);
    rounds[rounds.length - 1][move.seat] = move;
  }
  return rounds;
}

/** The number that the list shows beside the move at `index`. */
export const roundOf = (moves: readonly ListedMove[], index: number): number =>
  inRounds(moves.slice(0, index + 1)).length;

/** Makes the list a way to choose a position. */
interface Picking {
  /** How many moves lead to the position that shows. */
  readonly ply: number;
  readonly onPick: (ply: number) => void;
  /** What to show in place of a move's mark, if anything. */
  readonly badges?: readonly unknown[];
  /** What to show on a row of its own: first for the start, and then under each move. */
  readonly notes?: readonly unknown[];
}

@customElement('parlour-move-list')
export class MoveList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        flex: 1 1 0;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        min-height: 5.5rem;
        container-type: size;
      }
      .card {
        padding: 0 var(--space-2) var(--space-2);
        overflow-y: auto;
        font-size: var(--text-small);
      }
      :host([folded]:not([open])) {
        flex: none;
        min-height: 2rem;
        container-type: normal;
      }
      :host([folded]:not([open])) .card {
        padding-bottom: 0;
        background: none;
        box-shadow: none;
      }
      table {
        width: 100%;
        border-spacing: 0;
        table-layout: fixed;
      }
      th,
      td {
        padding: 0.2rem 0.15rem;
        border-radius: var(--radius-small);
        text-align: start;
      }
      th {
        color: var(--muted);
        font-weight: 450;
      }
      th:first-child {
        width: 1.5rem;
      }
      thead th {
        position: sticky;
        top: 0;
        padding-top: var(--space-2);
        border-radius: 0;
        background: var(--surface);
        /* A row that is half under it fades out. */
        box-shadow: 0 0.2rem 0.3rem var(--surface);
      }
      td[aria-current] {
        background: var(--raised);
        font-weight: 600;
      }
      .move {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 0.2rem;
      }
      .move [role='img'] {
        display: flex;
        font-size: 1.2em;
      }
      .skipped {
        color: var(--muted);
        font-style: italic;
      }
      td:has(> button) {
        padding: 0;
      }
      button.move {
        --size: 1rem;
        gap: var(--space-1);
        justify-content: start;
        width: 100%;
        min-height: 1.625rem;
        padding-inline: var(--space-1) 0;
        border-radius: inherit;
        outline-offset: -3px;
        font-weight: inherit;
      }
      p {
        padding: var(--space-2);
        text-align: center;
      }
      /* Where a screen lets it shrink to less than a row, it gives way. */
      @container (height < 3.75rem) {
        .card {
          display: none;
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) names!: Pair<Name>;
  @property({ attribute: false }) moves: readonly ListedMove[] = [];
  /** There may be moves, but they must not be seen. */
  @property({ attribute: false }) isWithheld = false;
  @property({ attribute: false }) picking: Picking | undefined;
  /** It shows only its name, until that is pressed. */
  @property({ type: Boolean }) folded = false;

  constructor() {
    super();
    this.whileConnected(() => {
      const observer = new ResizeObserver(() => this.#showCurrentMove());
      observer.observe(this);
      return () => observer.disconnect();
    });
  }

  override render(): TemplateResult {
    const rounds = inRounds(this.moves);
    const round = (moves: (ListedMove | undefined)[], index: number): TemplateResult => html`
      <tr>
        <th scope="row">${index + 1}</th>
        ${moves.map((move, seat) => (move ? this.#keptCell(move) : this.#gap(rounds, index, seat)))}
      </tr>
      ${moves.map((move) => move && this.#noteRow(this.moves.indexOf(move) + 1))}
    `;
    const list = html`
      <table ?hidden=${this.moves.length === 0}>
        <thead>
          <tr>
            <th scope="col"><span class="for-readers">${t('move-list-round')}</span></th>
            ${this.names.map((name) => html`<th scope="col" class="clipped"><bdi>${say(name)}</bdi></th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.#noteRow(0)} ${rounds.map(round)}
        </tbody>
      </table>
      ${this.moves.length === 0 && !this.isWithheld ? html`<p class="muted">${t('move-list-empty')}</p>` : nothing}
    `;
    const unfold = ({ newState }: ToggleEvent): boolean => this.toggleAttribute('open', newState === 'open');
    const label = t('move-list-label');
    return html`
      <section class="card figures" tabindex=${this.folded ? nothing : 0} aria-label=${label}>
        ${
          this.folded
            ? html`<details @toggle=${unfold}>
                <summary>${label}</summary>
                ${list}
              </details>`
            : list
        }
      </section>
    `;
  }

  override updated(changed: PropertyValues<this>): void {
    const hasMoved = this.picking
      ? changed.get('picking')?.ply !== this.picking.ply
      : changed.get('moves')?.length !== this.moves.length;
    if (hasMoved) requestAnimationFrame(() => this.#showCurrentMove());
  }

  #showCurrentMove(): void {
    const scroller = this.find('section');
    const { offsetTop = 0, offsetHeight = 0 } = this.find('td[aria-current]') ?? {};
    // Not `scrollIntoView`, which in a narrow window would scroll the board away.
    scroller?.scrollTo({ top: offsetTop + offsetHeight / 4 - scroller.clientHeight / 2 });
  }

  #noteRow(ply: number): TemplateResult | typeof nothing {
    const note = this.picking?.notes?.[ply];
    return note
      ? html`<tr>
          <td></td>
          <td colspan="2">${note}</td>
        </tr>`
      : nothing;
  }

  /** Before the first move and after the last there is nothing. Between two moves of one player, a turn was lost. */
  #gap(rounds: readonly unknown[], round: number, seat: number): TemplateResult {
    const isSkipped = seat === 0 ? round > 0 : round < rounds.length - 1;
    return html`<td class="skipped">${isSkipped ? t('move-list-skipped') : nothing}</td>`;
  }

  /** Moves arrive as copies, so their contents tell which cells need drawing again. */
  #keptCell(move: ListedMove): unknown {
    const ply = this.moves.indexOf(move) + 1;
    const isCurrent = ply === (this.picking?.ply ?? this.moves.length);
    const facts = [JSON.stringify(move), ply, isCurrent, this.picking, this.gameId, language()];
    return guard(facts, () => this.#cell(move, ply, isCurrent));
  }

  #cell(move: ListedMove, ply: number, isCurrent: boolean): TemplateResult {
    const { picking } = this;
    const look = looks[this.gameId];
    const mark = picking?.badges?.[ply - 1] ?? look.moveMark(move);
    const events = move.events?.map((event) => look.eventMark?.(event));
    const words = html`${mark}<span class="clipped">${say(move.label)}</span>${events}`;
    // The stepping keys reach every move, so the buttons need not be a long row of tab stops.
    const content = picking
      ? html`<button class="move quiet" tabindex="-1" @click=${() => picking.onPick(ply)}>${words}</button>`
      : html`<span class="move">${words}</span>`;
    return html`<td aria-current=${isCurrent ? 'step' : nothing}>${content}</td>`;
  }
}
