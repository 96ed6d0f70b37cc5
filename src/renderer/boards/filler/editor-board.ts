import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleHelp, TriangleAlert } from 'lucide-static';
import { BLANK, blobsOf, type Draft } from '../../../games/filler/draft.ts';
import { homeOf, placeOf } from '../../../games/filler/grid.ts';
import { colourName, COLOURS, type Origin, powerUpName } from '../../../games/filler/pieces.ts';
import { SEATS } from '../../../games/seats.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { onPlainKey } from '../../ui/keys.ts';
import { say, t } from '../../ui/words.ts';
import { boardStyles } from '../board-styles.ts';
import { CellGrid, type Cells, spokenFacts } from '../cell-grid.ts';
import { squareLayout } from '../layout.ts';
import { at, glyph, tag } from '../marks.ts';
import { powerUpBadge, tile } from './art.ts';
import { blobPath } from './blob-path.ts';

const EMPTY_CELL = svg`<rect class="empty" x="-44" y="-44" width="88" height="88" rx="15" />`;
const markWith = (picture: string): TemplateResult => svg`
  <rect class="rim" x="-42" y="-42" width="84" height="84" rx="14" />
  <rect class="fault" x="-42" y="-42" width="84" height="84" rx="14" />
  <g transform="translate(24 -24)"><circle r="21" fill="var(--ink-dark)" />${glyph(picture, 27, 'var(--ink-light)')}</g>`;

export interface Canvas {
  readonly draft: Draft;
  readonly origin: Origin;
  readonly faultyCells: readonly number[];
  /** Those that a picture did not show clearly. */
  readonly doubtfulCells: readonly number[];
  /** A cell was clicked or entered. */
  readonly onTouch: (cell: number) => void;
  readonly onType: (cell: number, colour: number) => void;
}

/** The cells of a board that is being entered. Typing fills them in reading order, as in a crossword. */
@customElement('parlour-filler-editor-board')
export class EditorBoard extends ParlourElement {
  static override styles = [
    commonStyles,
    boardStyles,
    css`
      .picture {
        overflow: visible;
      }
      [role='gridcell'] {
        cursor: pointer;
      }
      .empty {
        fill: var(--surface);
        stroke: var(--line);
        stroke-width: 3;
      }
      .blob,
      .rim,
      .fault {
        fill: none;
        stroke: var(--text);
        stroke-width: 7;
      }
      .rim {
        stroke: var(--ink-dark);
        stroke-width: 13;
      }
      .fault {
        stroke: var(--ink-light);
        stroke-width: 6;
      }
    `,
  ];

  @property({ attribute: false }) canvas!: Canvas;
  readonly #grid = new CellGrid(this);
  /** The cell that typing fills next. */
  #cursor = 0;

  constructor() {
    super();
    this.whileConnected(() => onPlainKey(({ key }) => this.type(key)));
  }

  override render(): TemplateResult {
    const { draft, faultyCells, doubtfulCells, onTouch } = this.canvas;
    const layout = squareLayout(draft.columns, draft.rows, 0);
    const { width, height, centres } = layout;
    const cells: Cells = {
      label: t('editor-board'),
      layout,
      firstCell: 0,
      describe: (cell) => this.#describe(cell),
      onClick: onTouch,
      onEnter: onTouch,
    };
    const tiles = draft.colours.map((colour, cell) => {
      const powerUp = draft.powerUps[cell];
      return colour === BLANK
        ? at(centres[cell], [EMPTY_CELL, powerUp && powerUpBadge(powerUp)])
        : tile(centres[cell], colour, powerUp);
    });
    const homes = SEATS.map((seat) => {
      const { x, y } = centres[homeOf(draft, seat)];
      return at({ x, y: y + 34 }, tag(t('filler-editor-home', { number: seat + 1 }), false, 0.7));
    });
    return html`
      <div class="whole" ${cssVariables({ '--ratio': width / height })}>
        <div class="frame" @focusin=${this.#followFocus} @focusout=${this.#followFocus}>
          <svg class="picture" aria-hidden="true" viewBox="0 0 ${width} ${height}">
            ${tiles} ${blobsOf(draft).map((blob) => svg`<path class="blob" d=${blobPath(draft, blob)} />`)} ${homes}
            ${doubtfulCells.map((cell) => at(centres[cell], markWith(CircleHelp)))}
            ${faultyCells.map((cell) => at(centres[cell], markWith(TriangleAlert)))}
          </svg>
          ${this.#grid.render(cells)}
        </div>
      </div>
    `;
  }

  override firstUpdated(): void {
    const { draft, doubtfulCells } = this.canvas;
    this.focusCell(doubtfulCells.at(0) ?? Math.max(0, draft.colours.indexOf(BLANK)));
  }

  focusCell(cell: number): void {
    this.#cursor = cell;
    this.find<SVGElement>(`[data-cell="${cell}"]`)?.focus();
  }

  #followFocus(event: FocusEvent): void {
    this.#grid.followFocus(event);
    this.#cursor = Number((event.target as SVGElement).dataset.cell ?? this.#cursor);
  }

  #describe(cell: number): string {
    const { draft, faultyCells, doubtfulCells } = this.canvas;
    const { row, column } = placeOf(draft, cell);
    const [colour, powerUp] = [draft.colours[cell], draft.powerUps[cell]];
    return spokenFacts(
      t('filler-cell-place', { row: row + 1, column: column + 1 }),
      colour === BLANK ? t('filler-editor-cell-blank') : say(colourName(colour, this.canvas.origin)),
      powerUp && say(powerUpName(powerUp)),
      doubtfulCells.includes(cell) && t('filler-editor-cell-doubtful'),
      faultyCells.includes(cell) && t('filler-editor-cell-wrong'),
    );
  }

  /** Tells whether the key meant anything. */
  type(key: string): boolean {
    const { draft, onType } = this.canvas;
    const last = draft.colours.length - 1;
    const cell = Math.min(this.#cursor, last);
    const colour = COLOURS.find((each) => String(each) === key);
    if (colour) {
      onType(cell, colour);
      this.focusCell(Math.min(cell + 1, last));
    } else if (key === 'Backspace') {
      const cleared = draft.colours[cell] === BLANK ? Math.max(0, cell - 1) : cell;
      onType(cleared, BLANK);
      this.focusCell(cleared);
    } else return false;
    return true;
  }
}
