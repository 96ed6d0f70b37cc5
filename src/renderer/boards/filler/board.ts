import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { neighboursOf, placeOf } from '../../../games/filler/grid.ts';
import { filler } from '../../../games/filler/index.ts';
import type { FillerEffects } from '../../../games/filler/move.ts';
import { colourName, COLOURS, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import { playMove } from '../../../games/play.ts';
import { type Seat, SEATS } from '../../../games/seats.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { say, t } from '../../ui/words.ts';
import { Board } from '../board.ts';
import { type Cells, spokenFacts } from '../cell-grid.ts';
import { type Layout, PITCH, type Point, squareLayout, turnedRound } from '../layout.ts';
import { at, tag } from '../marks.ts';
import { blob, blobPattern, BOMB_MARK, CAPTURE_MARK, homeBadge, lastMoveMark, tile } from './art.ts';
import { renderPalette } from './palette.ts';
import { performMove } from './perform.ts';
import { showPhoneColours } from './phone-colours.ts';
import { tipLines, whatItDoes } from './power-up-art.ts';
import type { FillerStep } from './script.ts';
import { Stage } from './stage.ts';
import { fillerStyles } from './styles.ts';

const redeals = ({ effects }: FillerStep): boolean =>
  effects.fired.some(({ kind }) => kind === 'bomb' || kind === 'shuffle');

@customElement('parlour-filler-board')
export class FillerBoard extends Board<FillerState, FillerEffects> {
  static override styles = [Board.styles, fillerStyles];

  protected readonly game = filler;
  /** The colour whose button has the pointer or the focus. */
  @state() private pointedColour: number | null = null;
  #lastLayout = squareLayout(0, 0, 0);

  protected get cells(): Cells {
    const { colours, owners, powerUps, blobs, turn } = this.state;
    const names = this.view.seats.map(({ name }) => name).join();
    return {
      label: t('filler-board'),
      layout: this.#layout,
      firstCell: blobs[turn ?? 0][0],
      describe: (cell) => this.#describe(cell),
      explain: (cell) => powerUps[cell] && whatItDoes(powerUps[cell]),
      factsOf: (cell) => [colours[cell], owners[cell], powerUps[cell], names],
      onClick: (cell, click) => this.#isWithinReach(cell) && this.tryMove(String(colours[cell]), click),
    };
  }

  readonly #showPhoneColours = showPhoneColours(this);

  protected cellsOf({ captured }: FillerEffects): readonly number[] {
    // A mark would hide a power-up.
    return captured.filter((cell) => this.state.powerUps[cell] === null);
  }

  protected actionFor(key: string): (() => void) | null {
    return COLOURS.map(String).includes(key) ? () => this.tryMove(key) : null;
  }

  /** The unclaimed cells. A move changes few of up to 256, and only those are drawn again. */
  protected override drawBackdrop(): unknown {
    const { colours, owners, powerUps } = this.state;
    const { centres } = this.#layout;
    const tiles = colours.map((colour, cell) =>
      guard([owners[cell] === null && colour, powerUps[cell], centres], () =>
        owners[cell] === null ? svg`<g data-piece=${cell}>${tile(centres[cell], colour, powerUps[cell])}</g>` : null,
      ),
    );
    return svg`<g class="under-tiles"></g>${tiles}`;
  }

  protected draw(): TemplateResult {
    this.#showPhoneColours(!this.isPicture && this.state.isFromPhone === true);
    const { centres } = this.#layout;
    const home = (seat: Seat): TemplateResult => {
      const [{ face }, hasTurn] = [this.view.seats[seat], this.state.turn === seat];
      const badge = guard([face, hasTurn], () => homeBadge(face, hasTurn));
      return at(centres[this.state.blobs[seat][0]], svg`<g class="home-${seat}">${badge}</g>`);
    };
    return svg`
      ${guard([], () => COLOURS.map(blobPattern))}
      <g class="under-blobs"></g>
      ${SEATS.map((seat) => svg`<g class="blob-${seat}">${this.#drawBlob(seat, centres)}</g>`)}
      ${this.#drawPreview(centres)}${SEATS.map(home)}${this.#drawContinuation(centres)}
      <g class="over-all"></g>`;
  }

  /** What the power-up under the pointer or the focus does. */
  protected override renderOverlay(): unknown {
    const cell = this.grid.pointedAt;
    const kind = cell === null ? null : this.state.powerUps[cell];
    if (cell === null || !kind) return nothing;
    const { width, height, centres } = this.#layout;
    const { x, y } = centres[cell];
    const isBelow = y < 2 * PITCH;
    const place = { '--x': x / width, '--y': (y + (isBelow ? 0.6 : -0.6) * PITCH) / height, '--lift': isBelow ? 0 : 1 };
    return html`<div class="tip" aria-hidden="true" ${cssVariables(place)}>${tipLines([kind])}</div>`;
  }

  protected override renderControls(): unknown {
    const { turn, isRestricted } = this.state;
    // A picture needs the buttons only to show what a remove has taken.
    if (this.isPicture && (turn === null || !isRestricted[turn])) return nothing;
    return renderPalette({
      view: this.view,
      takesMoves: this.takesMoves,
      pointedColour: this.pointedColour,
      onChoose: (colour, click) => this.tryMove(String(colour), click),
      onPoint: (colour) => (this.pointedColour = colour),
    });
  }

  /** The props of the move before would hide this one. */
  protected override onNewPosition(): void {
    this.finishAnimations();
  }

  protected perform(step: FillerStep, before: FillerState): void {
    const frame = this.find('.frame');
    if (!frame || before.colours.length !== step.state.colours.length) return;
    performMove({ stage: new Stage(frame, this.#layout, this.context.performer), before, step });
  }

  override updated(): void {
    this.classList.toggle('shapeless', !this.context.settings.showsShapes);
    super.updated();
  }

  /** The same object for as long as the board keeps its size, so that guards can tell. */
  get #layout(): Layout {
    const { columns, rows } = this.state;
    const { width, height, isTurned } = this.#lastLayout;
    if (width !== columns * PITCH || height !== rows * PITCH || !isTurned !== !this.view.isTurned) {
      const layout = squareLayout(columns, rows, 0);
      this.#lastLayout = this.view.isTurned ? turnedRound(layout) : layout;
    }
    return this.#lastLayout;
  }

  /** A tile beside the mover's blob stands for its colour's button. */
  #isWithinReach(cell: number): boolean {
    const { owners, turn } = this.state;
    return owners[cell] === null && neighboursOf(this.state, cell).some((other) => owners[other] === turn);
  }

  #drawBlob(seat: Seat, centres: readonly Point[]): unknown {
    const { lastStep } = this.view.position;
    const colour = blobColour(this.state, seat);
    const captured = lastStep?.seat === seat ? lastStep.effects.captured : [];
    return [
      guard([colour, this.state.blobs[seat].join(), centres], () => blob(this.#layout, this.state, seat)),
      captured.map((cell) => lastMoveMark(centres[cell], colour)),
    ];
  }

  #drawPreview(centres: readonly Point[]): unknown {
    const cell = this.grid.pointedAt;
    const colour = this.pointedColour ?? (cell !== null && this.#isWithinReach(cell) && this.state.colours[cell]);
    const pointed = this.showsPreviews && colour ? playMove(filler, this.state, String(colour)) : null;
    const step = pointed?.ok ? pointed.value : this.suggestedSteps.at(0);
    if (!step) return null;
    return [
      step.effects.captured.map((each) => at(centres[each], CAPTURE_MARK)),
      step.effects.bombed.map((each) => at(centres[each], BOMB_MARK)),
    ];
  }

  /** Numbers the cells of each move in the line, up to a re-deal: nobody knows the colours after that. */
  #drawContinuation(centres: readonly Point[]): unknown {
    const steps = this.suggestedSteps;
    if (steps.length < 2) return null;
    const known = steps.slice(0, steps.findIndex(redeals) + 1 || steps.length);
    return known.flatMap(({ seat, effects }, index) =>
      effects.captured.map((cell) => {
        const { x, y } = centres[cell];
        return at({ x: x + 26, y: y - 28 }, tag(String(index + 1), seat === this.state.turn, 0.8));
      }),
    );
  }

  #describe(cell: number): string {
    const { colours, owners, powerUps, blobs } = this.state;
    const { row, column } = placeOf(this.state, cell);
    const [owner, powerUp] = [owners[cell], powerUps[cell]];
    return spokenFacts(
      t('filler-cell-place', { row: row + 1, column: column + 1 }),
      say(colourName(colours[cell], this.state)),
      powerUp && say(powerUpName(powerUp)),
      owner !== null &&
        t(blobs[owner][0] === cell ? 'filler-cell-home' : 'filler-cell-blob', { name: this.view.seats[owner].name }),
    );
  }
}
