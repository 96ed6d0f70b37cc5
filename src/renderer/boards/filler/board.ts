import { nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { placeOf } from '../../../games/filler/grid.ts';
import { filler } from '../../../games/filler/index.ts';
import type { FillerEffects } from '../../../games/filler/move.ts';
import { colourName, COLOURS, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import type { Step } from '../../../games/game.ts';
import { playMove } from '../../../games/play.ts';
import { type Seat, SEATS } from '../../../games/seats.ts';
import { say, t } from '../../words.ts';
import { Board } from '../board.ts';
import { type Cells, spokenFacts } from '../cell-grid.ts';
import { type Layout, type Point, squareLayout } from '../layout.ts';
import { at, piece, tag } from '../marks.ts';
import { blob, blobPattern, BOMB_MARK, homeBadge, lastMoveMark, markedTile, tile } from './art.ts';
import { renderPalette } from './palette.ts';
import { performMove } from './perform.ts';
import { fillerStyles } from './styles.ts';

type FillerStep = Step<FillerState, FillerEffects>;

const FLASH = svg`<rect class="flash" x="-42" y="-42" width="84" height="84" rx="14" />`;

const redeals = ({ effects }: FillerStep): boolean =>
  effects.fired.some(({ kind }) => kind === 'bomb' || kind === 'shuffle');

@customElement('parlour-filler-board')
export class FillerBoard extends Board<FillerState, FillerEffects> {
  static override styles = [Board.styles, fillerStyles];

  protected readonly game = filler;
  /** The colour whose button has the pointer or the focus. */
  @state() private pointedColour: number | null = null;

  protected get cells(): Cells {
    return {
      label: t('filler-board'),
      layout: this.#layout,
      firstCell: this.state.blobs[this.state.turn ?? 0][0],
      describe: (cell) => this.#describe(cell),
    };
  }

  protected actionFor(key: string): (() => void) | null {
    return COLOURS.map(String).includes(key) ? () => this.tryMove(key) : null;
  }

  protected draw(): TemplateResult {
    const { centres } = this.#layout;
    const { seats } = this.view;
    return svg`
      ${guard([], () => COLOURS.map(blobPattern))}
      ${guard([this.state], () => this.#drawCells(centres))}
      ${SEATS.map((seat) => at(centres[this.state.blobs[seat][0]], homeBadge(seats[seat].face)))}
      ${this.#drawPreview(centres)}${this.#drawContinuation(centres)}`;
  }

  protected override renderControls(): unknown {
    const { turn, isRestricted } = this.state;
    // A picture needs the buttons only to show what a remove has taken.
    if (this.isPicture && (turn === null || !isRestricted[turn])) return nothing;
    return renderPalette({
      view: this.view,
      takesMoves: this.takesMoves,
      onChoose: (colour, click) => this.tryMove(String(colour), click),
      onPoint: (colour) => (this.pointedColour = colour),
    });
  }

  protected perform(step: FillerStep): void {
    const { performer } = this.context;
    const frame = this.find('.frame');
    if (frame) performMove({ frame, layout: this.#layout, performer, pieceOn: (cell) => this.pieceOn(cell) }, step);
  }

  get #layout(): Layout {
    return squareLayout(this.state.columns, this.state.rows, 0);
  }

  #drawCells(centres: readonly Point[]): TemplateResult {
    const { colours, owners, powerUps, columns } = this.state;
    const { lastStep } = this.view.position;
    // A move changes few of up to 256 tiles.
    const tiles = colours.map((colour, cell) =>
      guard([colour, owners[cell], powerUps[cell], columns], () =>
        owners[cell] === null ? piece(cell, centres[cell], tile(colour, powerUps[cell])) : null,
      ),
    );
    const captures = (seat: Seat): unknown =>
      lastStep?.seat === seat
        ? lastStep.effects.captured.map((cell) =>
            at(centres[cell], [lastMoveMark(blobColour(this.state, seat)), FLASH]),
          )
        : null;
    return svg`
      ${tiles}
      ${SEATS.map((seat) => svg`<g class="former former-${seat}">${this.#drawFormer(seat, centres)}</g>`)}
      ${SEATS.map((seat) => svg`<g class="blob-${seat}">${blob(this.state, seat)}${captures(seat)}</g>`)}`;
  }

  /** What a blob and its new cells looked like before the last move, for the ripple to run over. */
  #drawFormer(seat: Seat, centres: readonly Point[]): unknown {
    const before = this.formerState;
    if (before?.columns !== this.state.columns || before.rows !== this.state.rows) return null;
    const gained = this.state.blobs[seat].filter((cell) => before.owners[cell] !== seat);
    return [blob(before, seat), gained.map((cell) => at(centres[cell], tile(before.colours[cell], null)))];
  }

  #drawPreview(centres: readonly Point[]): unknown {
    const pointed =
      this.showsPreviews && this.pointedColour ? playMove(filler, this.state, String(this.pointedColour)) : null;
    const step = pointed?.ok ? pointed.value : this.suggestedSteps.at(0);
    if (!step) return null;
    return [
      step.effects.captured.map((cell) => at(centres[cell], markedTile(Number(step.move), this.state.powerUps[cell]))),
      step.effects.bombed.map((cell) => at(centres[cell], BOMB_MARK)),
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
      say(colourName(colours[cell])),
      powerUp && say(powerUpName(powerUp)),
      owner !== null &&
        t(blobs[owner][0] === cell ? 'filler-cell-home' : 'filler-cell-blob', { name: this.view.seats[owner].name }),
    );
  }
}
