import { svg, type TemplateResult } from 'lit';
import { COLUMN_NAMES, COLUMNS, ROWS } from '../../../games/connect4/rules.ts';
import type { Pair, Seat } from '../../../games/seats.ts';
import { type Layout, PITCH, squareLayout } from '../layout.ts';

const MARGIN = 16;
const FOOT = 34;
const HOLE = 40;
const CORNER = 30;

const cells = squareLayout(COLUMNS, ROWS, MARGIN);
export const LAYOUT: Layout = {
  ...cells,
  height: cells.height + FOOT,
  // The number under a column can be clicked too.
  annexes: cells.rows[ROWS - 1].map((cell) => ({
    cell,
    path: `M${cells.centres[cell].x - PITCH / 2} ${cells.height - MARGIN}h${PITCH}v${FOOT + MARGIN}h${-PITCH}Z`,
  })),
};

const PATTERNS: Pair<TemplateResult> = [
  svg`<circle r="19" fill="none" stroke="var(--connect4-pattern-0)" stroke-width="9" />`,
  svg`<path d="M0-25Q5-5 25 0Q5 5 0 25Q-5 5-25 0Q-5-5 0-25Z" fill="var(--connect4-pattern-1)" />`,
];

export const disc = (seat: Seat): TemplateResult => svg`
  <circle r="42" fill="var(--connect4-disc-${seat})" />
  <circle r="37" fill="none" stroke="var(--ink-dark)" stroke-opacity="0.12" stroke-width="8" />
  ${PATTERNS[seat]}`;

const { width, height, centres } = LAYOUT;

function roundedBox(left: number, top: number, across: number, down: number, radius: number): string {
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [wide, high] = [across - 2 * radius, down - 2 * radius];
  return `M${left + radius} ${top}h${wide}${corner(1, 1)}v${high}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-high}${corner(1, -1)}Z`;
}

const holes = centres.map(({ x, y }) => roundedBox(x - HOLE, y - HOLE, 2 * HOLE, 2 * HOLE, HOLE));

/** What shows through an empty hole. */
export const BACK = svg`
  <rect x=${MARGIN} y=${MARGIN} width=${COLUMNS * PITCH} height=${ROWS * PITCH} fill="var(--connect4-hole)" />`;

/** The plate that the discs fall behind. */
export const FRONT = svg`
  <path d=${roundedBox(0, 0, width, height, CORNER) + holes.join('')} fill="var(--connect4-plate)" fill-rule="evenodd" />
  <path d=${holes.join('')} fill="none" stroke="var(--connect4-rim)" stroke-width="4" />
  ${COLUMN_NAMES.map(
    (name, column) =>
      svg`<text x=${centres[column].x} y=${height - 28} font-size="24" fill="var(--connect4-label)">${name}</text>`,
  )}`;

export function columnLight(column: number): TemplateResult {
  const strip = roundedBox(centres[column].x - 48, 8, 96, height - 16, 24);
  const itsHoles = holes.filter((_, cell) => cell % COLUMNS === column).join('');
  return svg`<path d=${strip + itsHoles} fill="var(--ink-light)" fill-opacity="0.2" fill-rule="evenodd" />`;
}
