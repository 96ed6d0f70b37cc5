import { svg, type TemplateResult } from 'lit';
import { COLUMN_NAMES, COLUMNS, ROWS } from '../../../games/connect4/rules.ts';
import type { Pair, Seat } from '../../../games/seats.ts';
import { type Layout, PITCH, squareLayout } from '../layout.ts';

const MARGIN = 16;
const FOOT = 34;
const HOLE = 40;
const CORNER = 30;

const cells = squareLayout(COLUMNS, ROWS, MARGIN);
export const LAYOUT: Layout = { ...cells, height: cells.height + FOOT };

const PATTERNS: Pair<TemplateResult> = [
  svg`<circle r="19" fill="none" stroke="var(--connect4-pattern-0)" stroke-width="9" />`,
  svg`<path d="M0-25Q5-5 25 0Q5 5 0 25Q-5 5-25 0Q-5-5 0-25Z" fill="var(--connect4-pattern-1)" />`,
];

export const disc = (seat: Seat): TemplateResult => svg`
  <circle r="42" fill="var(--connect4-disc-${seat})" />
  <circle r="37" fill="none" stroke="var(--ink-dark)" stroke-opacity="0.12" stroke-width="8" />
  ${PATTERNS[seat]}`;

const { width, height, centres } = LAYOUT;
const corner = (x: number, y: number): string => `A${CORNER} ${CORNER} 0 0 1 ${x} ${y}`;
const edge = `M${CORNER} 0H${width - CORNER}${corner(width, CORNER)}V${height - CORNER}${corner(width - CORNER, height)}
  H${CORNER}${corner(0, height - CORNER)}V${CORNER}${corner(CORNER, 0)}Z`;
const halfHole = (across: number): string => `a${HOLE} ${HOLE} 0 0 0 ${across} 0`;
const holes = centres.map(({ x, y }) => `M${x - HOLE} ${y}${halfHole(2 * HOLE)}${halfHole(-2 * HOLE)}Z`).join('');

/** What shows through an empty hole. */
export const BACK = svg`
  <rect x=${MARGIN} y=${MARGIN} width=${COLUMNS * PITCH} height=${ROWS * PITCH} fill="var(--connect4-hole)" />`;

/** The plate that the discs fall behind. */
export const FRONT = svg`
  <path d=${edge + holes} fill="var(--connect4-plate)" fill-rule="evenodd" />
  <path d=${holes} fill="none" stroke="var(--connect4-rim)" stroke-width="4" />
  ${COLUMN_NAMES.map(
    (name, column) =>
      svg`<text x=${centres[column].x} y=${height - 28} font-size="24" fill="var(--connect4-label)">${name}</text>`,
  )}`;

export const columnLight = (column: number): TemplateResult => svg`
  <rect x=${centres[column].x - 48} y="8" width="96" height=${height - 16} rx="24" fill="var(--ink-light)"
    fill-opacity="0.13" />`;
