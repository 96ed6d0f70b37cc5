import { html, nothing, type ReactiveControllerHost, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAfterKey, type Layout, pathAt } from './layout.ts';

/** What a board tells its grid, and hears from it. */
export interface Cells {
  readonly label: string;
  readonly layout: Layout;
  /** Where the focus first enters. */
  readonly firstCell: number;
  readonly selected?: number | null;
  describe(cell: number): string;
  /** More about a cell, which a screen reader says after a pause. */
  explain?(cell: number): string | null;
  /** All that a cell's words depend on. With it, a large board makes new words only for the cells that change. */
  factsOf?(cell: number): readonly unknown[];
  onClick?(cell: number, event: MouseEvent): void;
  onEnter?(cell: number): void;
  /** The keyboard has moved to this cell. */
  onVisit?(cell: number): void;
}

/** Facts for a screen reader, with a pause between them. Those that do not apply are left out. */
export const spokenFacts = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(', ');

const cellOf = ({ target }: Event): number | null => {
  const cell = (target as SVGElement).dataset.cell;
  return cell === undefined ? null : Number(cell);
};

/** An unseen grid over a board's picture. It takes the pointer and a roving focus, and speaks to screen readers. */
export class CellGrid {
  /** The cell that the mouse or the keyboard is on, whichever moved last. */
  pointedAt: number | null = null;
  focused: number | null = null;
  readonly #host: ReactiveControllerHost & { readonly renderRoot: ParentNode };
  #lastFocused: number | null = null;

  constructor(host: ReactiveControllerHost & { readonly renderRoot: ParentNode }) {
    this.#host = host;
  }

  /** Brings the focus in from elsewhere. */
  enter(cells: Cells): void {
    this.#visit(cells, this.#tabStop(cells));
  }

  focus(cell: number): void {
    this.#host.renderRoot.querySelector<SVGElement>(`[data-cell="${cell}"]`)?.focus();
  }

  render(cells: Cells): TemplateResult {
    const { width, height, rows, centres, cellPath, annexes } = cells.layout;
    const tabStop = this.#tabStop(cells);
    const gridCell = (cell: number): TemplateResult => svg`
      <path role="gridcell" data-cell=${cell} d=${pathAt(centres[cell], cellPath)}
        tabindex=${cell === tabStop ? 0 : -1} aria-label=${cells.describe(cell)}
        aria-description=${cells.explain?.(cell) ?? nothing}
        .ariaSelected=${cells.selected === undefined ? null : String(cell === cells.selected)} />`;
    const keptCell = (cell: number): unknown =>
      cells.factsOf
        ? guard([cells.layout, cells.label, cell === tabStop, ...cells.factsOf(cell)], () => gridCell(cell))
        : gridCell(cell);
    return html`
      <svg
        role="grid"
        aria-label=${cells.label}
        viewBox="0 0 ${width} ${height}"
        @click=${(event: MouseEvent) => this.#onClick(cells, event)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(cells, event)}
        @pointerover=${(event: PointerEvent) => this.#pointAt(event.pointerType === 'touch' ? null : cellOf(event))}
        @pointerleave=${() => this.#pointAt(null)}
      >
        ${rows.map((row) => svg`<g role="row">${row.map(keptCell)}</g>`)}
        ${annexes?.map(({ cell, path }) => svg`<path aria-hidden="true" data-cell=${cell} d=${path} />`)}
      </svg>
    `;
  }

  /** For the grid's parent to call: Chromium makes a tab stop of any SVG element that listens for the focus. */
  followFocus(event: FocusEvent): void {
    const cell = cellOf(event);
    if (cell === null) return;
    this.#lastFocused = cell;
    const element = event.target as Element;
    this.focused = event.type === 'focusin' ? cell : null;
    if (this.focused !== null && element.matches(':focus-visible')) this.pointedAt = cell;
    else if (this.pointedAt === cell && !element.matches(':hover')) this.pointedAt = null;
    this.#host.requestUpdate();
  }

  #tabStop({ layout, firstCell }: Cells): number {
    return this.#lastFocused !== null && this.#lastFocused < layout.centres.length ? this.#lastFocused : firstCell;
  }

  #pointAt(cell: number | null): void {
    this.pointedAt = cell;
    this.#host.requestUpdate();
  }

  #visit(cells: Cells, cell: number): void {
    this.focus(cell);
    this.#pointAt(cell);
    cells.onVisit?.(cell);
  }

  #onClick(cells: Cells, event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell !== null) cells.onClick?.(cell, event);
  }

  #onKey(cells: Cells, event: KeyboardEvent): void {
    const cell = cellOf(event);
    if (cell === null || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfterKey(cells.layout, cell, event.key);
    if (next !== null) this.#visit(cells, next);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) cells.onEnter?.(cell);
    event.preventDefault();
  }
}
