import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, Lightbulb } from 'lucide-static';
import type { Step } from '../../../games/game.ts';
import { geometryOf, isNeverPlayable } from '../../../games/reversi/geometry.ts';
import { reversi } from '../../../games/reversi/index.ts';
import { coordinatesOf, SIDE_NAMES } from '../../../games/reversi/notation.ts';
import { flipsFrom, PASS, type ReversiEffects, type ReversiState } from '../../../games/reversi/rules.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { icon } from '../../ui/icon.ts';
import { focusedElement } from '../../ui/keys.ts';
import { say, t } from '../../ui/words.ts';
import { adviceInWords, drawAdvice } from '../advice.ts';
import { Board } from '../board.ts';
import { type Cells, spokenFacts } from '../cell-grid.ts';
import { type Layout, PITCH, turnedRound } from '../layout.ts';
import type { BoardSettings } from '../look.ts';
import { at, piece } from '../marks.ts';
import { disc, flipMark, LAST_MOVE_MARK, legalMark, selectionMark, table } from './art.ts';
import { cellForPlaceButton, layoutOf } from './layout.ts';
import { performMove } from './perform.ts';
import { reversiStyles } from './styles.ts';

/** Until the user has said, a square board takes one click, and a hexagonal one a selection first. */
export const placesInOneClick = (settings: BoardSettings, { shape }: ReversiState): boolean =>
  settings.placesInOneClick ?? shape === 'square';

@customElement('parlour-reversi-board')
export class ReversiBoard extends Board<ReversiState, ReversiEffects> {
  static override styles = [Board.styles, reversiStyles];

  protected readonly game = reversi;
  @state() private selected: number | null = null;

  /** A cell that was deselected and still has the focus. Keys do not place there until it is selected again. */
  #dropped: number | null = null;

  constructor() {
    super();
    const deselect = (event: Event): void => {
      const path = event.composedPath();
      const isOnCellOrButton = path.includes(this) && (path[0] as Element).closest('[role=gridcell], button');
      if (!isOnCellOrButton) this.#deselect();
    };
    this.whileConnected(() => {
      window.addEventListener('pointerdown', deselect);
      return () => window.removeEventListener('pointerdown', deselect);
    });
  }

  protected get cells(): Cells {
    const layout = this.#layout;
    const { extent, shape } = this.state;
    return {
      label: t('reversi-board'),
      layout,
      firstCell: shape === 'hex' ? (layout.centres.length - 1) / 2 : (extent / 2 - 1) * (extent + 1),
      selected: this.selected,
      describe: (cell) => this.#describe(cell),
      onClick: (cell, click) => this.#onClick(cell, click),
      onEnter: () => this.#placeByKey(),
      onVisit: (cell) => (this.selected = this.takesMoves ? cell : null),
    };
  }

  protected cellsOf({ placed }: ReversiEffects): readonly number[] {
    return placed === null ? [] : [placed];
  }

  protected actionFor(key: string): (() => void) | null {
    if (key === 's') return () => this.tryMove(PASS);
    if (key === 'escape' && this.selected !== null) return () => this.#deselect();
    const places = key === 'p' || (key === 'enter' && !focusedElement()?.matches('button, summary'));
    return places ? () => this.#placeByKey() : null;
  }

  protected override onNewPosition(): void {
    this.selected = null;
  }

  protected override drawBackdrop(): unknown {
    return guard([this.state.shape, this.state.extent, this.view.isTurned], () => table(this.state, this.#layout));
  }

  protected draw(): TemplateResult {
    const { cells } = this.state;
    const layout = this.#layout;
    const { centres } = layout;
    const last = this.#lastPlaced;
    const advice = drawAdvice({
      view: this.view,
      layout,
      disc,
      line: this.suggestedSteps.map(({ seat, effects }) => ({ seat, cell: effects.placed })),
      cellOf: (move) => geometryOf(this.state).cellNamed.get(move) ?? null,
    });
    return svg`
      ${this.selected === null || !this.takesMoves ? null : at(centres[this.selected], selectionMark(layout))}
      ${cells.map((owner, cell) => (owner === null ? null : piece(cell, centres[cell], disc(owner))))}
      ${last === null ? null : at(centres[last], LAST_MOVE_MARK)}
      ${this.#drawOptions(layout)}${advice}`;
  }

  protected override renderOverlay(): unknown {
    const { selected } = this;
    const { turn } = this.state;
    if (this.#canPass && !this.#hasBar) return html`<div class="lone-pass">${this.#renderPassButton()}</div>`;
    const suggested = this.suggestedSteps.at(0)?.effects.placed;
    if (selected === null || turn === null || !this.takesMoves || this.#flipsFrom(selected).length === 0) {
      return this.handOn(suggested);
    }
    const { width, height, centres } = this.#layout;
    const covered = cellForPlaceButton(this.state, turn, selected);
    const { x, y } = centres[covered];
    const place = (click: MouseEvent): void => {
      // The button is about to go, and would take the focus with it.
      this.grid.focus(selected);
      this.#place(selected, click);
    };
    const towards = `${Math.atan2(centres[selected].y - y, centres[selected].x - x)}rad`;
    return html`
      <button
        class="primary place"
        aria-label=${t('reversi-board-place')}
        title=${t('reversi-board-place')}
        ${cssVariables({ '--x': x / width, '--y': y / height, '--pitch': PITCH / width, '--towards': towards })}
        @click=${place}
      >
        ${icon(Check)}
      </button>
      ${this.handOn(selected === suggested ? covered : suggested)}
    `;
  }

  protected override renderControls(): unknown {
    if (!this.#hasBar) return nothing;
    // Beside a move that waits for its tick, Pass would be taken for "OK".
    const isPlacing = this.selected !== null && this.#flipsFrom(this.selected).length > 0;
    return html`
      <div class="controls">
        <p class="figures">${this.#renderReadout()}</p>
        ${(this.state.passing === 'free' || this.#canPass) && !isPlacing ? this.#renderPassButton() : nothing}
      </div>
    `;
  }

  protected perform(step: Step<ReversiState, ReversiEffects>): void {
    performMove(step, this.context.performer, (cell) => this.pieceOn(cell));
  }

  get #layout(): Layout {
    const layout = layoutOf(this.state);
    return this.view.isTurned ? turnedRound(layout) : layout;
  }

  /** A pass leaves the mark on the disc before it. */
  get #lastPlaced(): number | null {
    const { lastStep, earlierEffects } = this.view.position;
    return lastStep?.effects.placed ?? earlierEffects?.placed ?? null;
  }

  get #canPass(): boolean {
    return this.takesMoves && reversi.rules.legalMoves(this.state).includes(PASS);
  }

  /** A square board names its cells along its edges, so it needs the bar only where passing is a choice. */
  get #hasBar(): boolean {
    return !this.isPicture && (this.state.shape === 'hex' || this.state.passing === 'free');
  }

  /** The cell that the read-out and the preview are about. */
  get #cellInHand(): number | null {
    const cell = this.selected ?? this.grid.pointedAt;
    return cell !== null && cell < this.state.cells.length ? cell : null;
  }

  #flipsFrom(cell: number): number[] {
    return this.state.turn === null ? [] : flipsFrom(this.state, cell, this.state.turn);
  }

  #place(cell: number, click?: MouseEvent): void {
    this.tryMove(geometryOf(this.state).names[cell], click);
  }

  #placeByKey(): void {
    const cell = this.selected ?? (this.grid.focused === this.#dropped ? null : this.grid.focused);
    if (cell !== null) this.#place(cell);
  }

  #deselect(): void {
    this.#dropped = this.selected ?? this.#dropped;
    this.selected = null;
    this.grid.pointedAt = null;
  }

  #onClick(cell: number, click: MouseEvent): void {
    if (placesInOneClick(this.context.settings, this.state)) return this.#place(cell, click);
    this.selected = this.takesMoves && this.selected !== cell && click.detail <= 1 ? cell : null;
    this.#dropped = cell;
  }

  #drawOptions({ centres }: Layout): unknown {
    const { turn } = this.state;
    if (turn === null) return null;
    const inHand = this.showsPreviews ? this.#cellInHand : null;
    const isMarked = this.takesMoves && this.context.settings.marksLegalMoves;
    const marks = centres.map((centre, each) =>
      isMarked && each !== inHand && this.#flipsFrom(each).length > 0 ? at(centre, legalMark(turn)) : null,
    );

    // Nobody can point at a picture, so it shows the flips of its one suggested move.
    const steps = this.suggestedSteps;
    const cell = inHand ?? (this.isPicture && steps.length === 1 ? steps[0].effects.placed : null);
    const flips = cell === null ? [] : this.#flipsFrom(cell);
    const ghost = svg`<g opacity="0.65">${disc(turn)}</g>`;
    return [
      marks,
      inHand !== null && flips.length > 0 ? at(centres[inHand], ghost) : null,
      flips.map((flipped) => at(centres[flipped], flipMark(turn))),
    ];
  }

  #renderPassButton(): TemplateResult {
    const note = this.view.annotations?.[PASS];
    const isSuggested = this.view.suggestion === PASS;
    return html`
      <button
        class=${isSuggested ? 'suggested' : ''}
        aria-description=${spokenFacts(...adviceInWords(this.view, PASS)) || nothing}
        aria-disabled=${!this.#canPass}
        @click=${(click: MouseEvent) => this.tryMove(PASS, click)}
      >
        ${isSuggested ? icon(Lightbulb) : nothing} ${t('reversi-board-pass')}
        ${note ? html`<small aria-hidden="true">${note}</small>` : nothing}
      </button>
    `;
  }

  #renderReadout(): unknown {
    const cell = this.#cellInHand;
    if (cell !== null && this.state.turn !== null) {
      const isTold = cell === this.selected || this.context.settings.showsPreviews;
      return html`<span class="muted small">${coordinatesOf(this.state, cell)}</span>
        <b>${isTold ? this.#contentOf(cell) : nothing}</b>`;
    }
    return html`<span class="muted">${this.#prompt()}</span>`;
  }

  #prompt(): string {
    const { turn } = this.state;
    if (turn === null) return t('reversi-board-over');
    const side = SIDE_NAMES[turn];
    if (!this.takesMoves) return t('reversi-board-to-move', { side });
    const takesOneClick = placesInOneClick(this.context.settings, this.state);
    return t(takesOneClick ? 'reversi-board-click-to-move' : 'reversi-board-select-to-move', { side });
  }

  #contentOf(cell: number): string {
    const owner = this.state.cells[cell];
    if (owner !== null) return say(SIDE_NAMES[owner]);
    if (isNeverPlayable(this.state, cell)) return t('reversi-cell-never-playable');
    const flips = this.#flipsFrom(cell).length;
    if (flips > 0) return t('reversi-cell-flips', { count: flips });
    return cell === this.selected ? t('reversi-cell-flips-nothing') : t('board-empty');
  }

  #describe(cell: number): string {
    return spokenFacts(
      coordinatesOf(this.state, cell),
      this.#contentOf(cell),
      cell === this.#lastPlaced && t('board-last-move'),
      ...adviceInWords(this.view, geometryOf(this.state).names[cell]),
    );
  }
}
