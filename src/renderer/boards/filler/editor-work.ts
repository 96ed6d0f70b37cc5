// What has been entered in the editor. It outlives the screen, and every change to it can be undone.
import { range } from '../../../base/arrays.ts';
import { type Draft, resized } from '../../../games/filler/draft.ts';
import { type Grid, placeOf } from '../../../games/filler/grid.ts';
import type { Origin, PowerUp } from '../../../games/filler/pieces.ts';
import { LONGEST_SIDE, PRESETS } from '../../../games/filler/setup.ts';

const LARGEST: Grid = { columns: LONGEST_SIDE, rows: LONGEST_SIDE };
const MOST_STEPS = 500;

export type Brush = number | PowerUp;

interface Sheet {
  /** The board is the top left of this, so cells that a smaller size hides come back with a larger one. */
  readonly whole: Draft;
  readonly grid: Grid;
  /** The picture that the board was read from, and the cells of `whole` that it left in doubt. */
  readonly picture: ImageBitmap | null;
  readonly doubts: readonly number[];
}

function inWhole(grid: Grid, cell: number): number {
  const { row, column } = placeOf(grid, cell);
  return row * LARGEST.columns + column;
}

class EditorWork {
  #sheet: Sheet = { whole: resized(LARGEST), grid: PRESETS.classic, picture: null, doubts: [] };
  #past: Sheet[] = [];
  #future: Sheet[] = [];
  #lastOffered = '';

  get draft(): Draft {
    return resized(this.#sheet.grid, this.#sheet.whole);
  }

  get picture(): ImageBitmap | null {
    return this.#sheet.picture;
  }

  get origin(): Origin {
    return this.#sheet.picture ? { isFromPhone: true } : {};
  }

  get doubtfulCells(): number[] {
    const { grid, doubts } = this.#sheet;
    return range(grid.columns * grid.rows).filter((cell) => doubts.includes(inWhole(grid, cell)));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  replace(draft: Draft, picture: ImageBitmap | null = null, doubtfulCells: readonly number[] = []): void {
    const grid = { columns: draft.columns, rows: draft.rows };
    this.#change({
      whole: resized(LARGEST, draft),
      grid,
      picture,
      doubts: doubtfulCells.map((cell) => inWhole(grid, cell)),
    });
  }

  /** Takes the board that is being analysed, unless work on that very board has begun. */
  offer(draft: Draft): void {
    const offered = JSON.stringify(draft);
    if (offered !== this.#lastOffered && offered !== JSON.stringify(this.draft)) this.replace(draft);
    this.#lastOffered = offered;
  }

  /** A power-up that is put on its own kind takes it off again. */
  paint(cell: number, brush: Brush): void {
    const { whole, grid, doubts } = this.#sheet;
    const at = inWhole(grid, cell);
    if (typeof brush === 'number') {
      this.#change({
        whole: { ...whole, colours: whole.colours.with(at, brush) },
        doubts: doubts.filter((each) => each !== at),
      });
    } else
      this.#change({
        whole: { ...whole, powerUps: whole.powerUps.with(at, whole.powerUps[at] === brush ? null : brush) },
      });
  }

  resize(change: Partial<Grid>): void {
    this.#change({ grid: { ...this.#sheet.grid, ...change } });
  }

  setTurn(turn: Draft['turn']): void {
    this.#change({ whole: { ...this.#sheet.whole, turn } });
  }

  clear(): void {
    this.#change({ whole: { ...resized(LARGEST), turn: this.#sheet.whole.turn }, picture: null, doubts: [] });
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Sheet[], to: Sheet[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#sheet);
    this.#sheet = next;
  }

  #change(change: Partial<Sheet>): void {
    this.#past = [...this.#past.slice(-MOST_STEPS), this.#sheet];
    this.#future = [];
    this.#sheet = { ...this.#sheet, ...change };
  }
}

export let editorWork = new EditorWork();

export function forgetEdits(): void {
  editorWork = new EditorWork();
}
