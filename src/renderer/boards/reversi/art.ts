import { svg, type TemplateResult } from 'lit';
import { range } from '../../../base/arrays.ts';
import { geometryOf, isNeverPlayable, type Outline } from '../../../games/reversi/geometry.ts';
import type { Seat } from '../../../games/seats.ts';
import { type Layout, translation } from '../layout.ts';
import { at } from '../marks.ts';
import { hexagon, SQUARE_MARGIN } from './layout.ts';

const HEX_FELT = hexagon(89);
const HEX_PIT = hexagon(76);

export const disc = (seat: Seat): TemplateResult => svg`
  <circle cy="3" r="38" fill="var(--ink-dark)" fill-opacity="0.35" />
  <circle class="face" r="37" fill="var(--reversi-disc-${seat})" stroke="var(--reversi-rim-${seat})" stroke-width="2" />
  <circle r="27" fill="none" stroke="var(--reversi-groove)" stroke-width="2" />`;

/** Sets a disc off from a page of its own colour. */
export const DISC_OUTLINE = svg`<circle r="39" fill="none" stroke="var(--outline)" stroke-width="7" />`;

function hexTable(outline: Outline, { centres, cellPath }: Layout): TemplateResult {
  const felt = svg`<path d=${HEX_FELT} fill="var(--reversi-felt)" stroke="var(--reversi-felt)" stroke-width="6" />`;
  // Its floor sits low in the cell, under the shadow of the top edge.
  const pit = svg`
    <path d=${HEX_PIT} transform="translate(0 7)" fill="var(--reversi-pit)" stroke="var(--reversi-pit)" stroke-width="6" />
    <path d="M-8-1L8 15M8-1L-8 15" stroke="var(--reversi-frame)" stroke-width="5" />`;
  return svg`
    <g fill="var(--reversi-frame)" stroke="var(--reversi-frame)" stroke-width="28">
      ${centres.map((centre) => svg`<path d=${cellPath} transform=${translation(centre)} />`)}
    </g>
    ${centres.map((centre, cell) => at(centre, isNeverPlayable(outline, cell) ? pit : felt))}`;
}

function squareTable(outline: Outline, { width, height, centres }: Layout): TemplateResult {
  const felt = svg`<rect x="-48" y="-48" width="96" height="96" rx="7" fill="var(--reversi-felt)" />`;
  const { names } = geometryOf(outline);
  const labels = range(outline.extent).map(
    (line) => svg`
      <text x=${centres[line].x} y=${SQUARE_MARGIN / 2}>${names[line][0]}</text>
      <text x=${SQUARE_MARGIN / 2} y=${centres[line].x}>${line + 1}</text>`,
  );
  return svg`
    <rect width=${width} height=${height} rx="24" fill="var(--reversi-frame)" />
    <g font-size="21" fill="var(--reversi-label)">${labels}</g>
    ${centres.map((centre) => at(centre, felt))}`;
}

/** The empty board. */
export const table = (outline: Outline, layout: Layout): TemplateResult =>
  outline.shape === 'hex' ? hexTable(outline, layout) : squareTable(outline, layout);

export const LAST_MOVE_MARK = svg`<circle r="9" fill="var(--reversi-last)" />`;

export const legalMark = (seat: Seat): TemplateResult => svg`
  <circle class="legal" r="14" fill="var(--reversi-disc-${seat})" fill-opacity="0.7" stroke="var(--reversi-label)"
    stroke-opacity="0.7" stroke-width="2" />`;

/** On a disc that would turn to `seat`'s side. */
export const flipMark = (seat: Seat): TemplateResult =>
  svg`<circle class="preview" r="17" fill="var(--reversi-disc-${seat})" />`;

export const selectionMark = ({ cellPath }: Layout): TemplateResult => svg`
  <path d=${cellPath} transform="scale(0.94)" fill="var(--ink-light)" fill-opacity="0.2" stroke="var(--reversi-selection)"
    stroke-width="7" />`;
