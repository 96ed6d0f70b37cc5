import { css, svg, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { connect4 } from '../../../games/connect4/index.ts';
import {
  COLUMN_NAMES,
  COLUMNS,
  type Connect4Effects,
  type Connect4State,
  landingCell,
  ROWS,
} from '../../../games/connect4/rules.ts';
import type { Step } from '../../../games/game.ts';
import { knock } from '../../ui/tunes.ts';
import { t } from '../../ui/words.ts';
import { adviceInWords, drawAdvice } from '../advice.ts';
import { Board } from '../board.ts';
import { type Cells, spokenFacts } from '../cell-grid.ts';
import { PITCH } from '../layout.ts';
import { at, piece } from '../marks.ts';
import type { Script } from '../script.ts';
import { BACK, columnLight, disc, FRONT, LAYOUT } from './art.ts';

const ONE_CELL_FALL_MS = 115;
const BOUNCE_MS = 130;
const LIGHTS_MS = 700;
const BOTTOM_CENTRE = COLUMNS * ROWS - Math.ceil(COLUMNS / 2);

const moveAt = (cell: number): string => COLUMN_NAMES[cell % COLUMNS];

const heightOf = (cell: number): number => LAYOUT.centres[cell].y + PITCH / 4;
const fallMsTo = (cell: number): number => ONE_CELL_FALL_MS * Math.sqrt(heightOf(cell) / PITCH);

export const scriptOf = ({ state, effects }: Step<Connect4State, Connect4Effects>): Script => ({
  ms: fallMsTo(effects.cell) + BOUNCE_MS + (state.winningCells.length > 0 ? LIGHTS_MS : 0),
  gains: [],
});

@customElement('parlour-connect4-board')
export class Connect4Board extends Board<Connect4State, Connect4Effects> {
  static override styles = [
    Board.styles,
    css`
      .takes-moves [data-cell] {
        cursor: pointer;
      }
      .ring {
        fill: none;
        stroke: var(--ink-light);
      }
    `,
  ];

  protected readonly game = connect4;

  protected get cells(): Cells {
    return {
      label: t('connect4-board'),
      layout: LAYOUT,
      firstCell: BOTTOM_CENTRE,
      describe: (cell) => this.#describe(cell),
      onClick: (cell, click) => this.tryMove(moveAt(cell), click),
      onEnter: (cell) => this.tryMove(moveAt(cell)),
    };
  }

  protected cellsOf({ cell }: Connect4Effects): readonly number[] {
    return [cell];
  }

  protected actionFor(key: string): (() => void) | null {
    return COLUMN_NAMES.includes(key) ? () => this.tryMove(key) : null;
  }

  protected draw(): TemplateResult {
    const { cells, winningCells } = this.state;
    const { centres } = LAYOUT;
    const last = this.view.position.lastStep?.effects.cell;
    const discs = cells.map((owner, cell) => (owner === null ? null : piece(cell, centres[cell], disc(owner))));
    const shades = cells.map((owner, cell) =>
      owner === null || winningCells.length === 0 || winningCells.includes(cell)
        ? null
        : at(centres[cell], svg`<circle r="38" fill="var(--connect4-hole)" fill-opacity="0.5" />`),
    );
    const lights = winningCells.map((cell) =>
      at(centres[cell], svg`<circle class="ring winning" r="43" stroke-width="9" />`),
    );
    const advice = drawAdvice({
      view: this.view,
      layout: LAYOUT,
      disc,
      line: this.suggestedSteps.map(({ seat, effects }) => ({ seat, cell: effects.cell })),
      cellOf: (move) => landingCell(this.state, COLUMN_NAMES.indexOf(move)),
    });
    return svg`
      ${BACK}${discs}<g class="on-landing">${shades}</g>${FRONT}${this.#drawPreview()}
      <g class="on-landing">
        ${last === undefined ? null : at(centres[last], svg`<circle class="ring" r="42" stroke-width="4" />`)}${lights}
      </g>
      ${advice}`;
  }

  protected override renderOverlay(): unknown {
    return this.handOn(this.suggestedSteps.at(0)?.effects.cell);
  }

  protected perform({ effects: { cell } }: Step<Connect4State, Connect4Effects>): void {
    const { animate, paced, playTune } = this.context.performer;
    const [height, fallMs] = [heightOf(cell), fallMsTo(cell)];
    const duration = fallMs + BOUNCE_MS;
    const drop = [
      { translate: `0 ${-height}px`, easing: 'cubic-bezier(0.33, 0.1, 0.67, 0.4)' },
      { translate: '0 0', offset: fallMs / duration, easing: 'ease-out' },
      { translate: `0 ${-height / 35}px`, easing: 'ease-in' },
      { translate: '0 0' },
    ];
    animate(this.pieceOn(cell), drop, { duration, easing: 'linear' });
    for (const marks of this.renderRoot.querySelectorAll('.on-landing')) {
      animate(marks, [{ opacity: 0 }, { opacity: 1 }], { duration: BOUNCE_MS, delay: fallMs });
    }
    this.renderRoot.querySelectorAll('.winning').forEach((light, index) => {
      animate(light, [{ scale: 1 }, { scale: 1.22 }, { scale: 1 }], { duration: 450, delay: duration + 80 * index });
    });
    // A fuller column rings higher.
    playTune(knock(420 - height / 3), paced(fallMs));
  }

  #drawPreview(): unknown {
    const { pointedAt } = this.grid;
    const { turn } = this.state;
    if (pointedAt === null || turn === null || !this.takesMoves) return null;
    const column = pointedAt % COLUMNS;
    const landing = this.showsPreviews ? landingCell(this.state, column) : null;
    const ghost = svg`<g class="preview" opacity="0.55">${disc(turn)}</g>`;
    return [columnLight(column), landing === null ? null : at(LAYOUT.centres[landing], ghost)];
  }

  #describe(cell: number): string {
    const place = t('connect4-cell-place', { column: (cell % COLUMNS) + 1, row: ROWS - Math.floor(cell / COLUMNS) });
    const owner = this.state.cells[cell];
    if (owner === null) {
      const isNext = landingCell(this.state, cell % COLUMNS) === cell;
      return spokenFacts(place, t('board-empty'), ...(isNext ? adviceInWords(this.view, moveAt(cell)) : []));
    }
    return spokenFacts(
      place,
      this.view.seats[owner].name,
      cell === this.view.position.lastStep?.effects.cell && t('board-last-move'),
      this.state.winningCells.includes(cell) && t('connect4-cell-winning'),
    );
  }
}
