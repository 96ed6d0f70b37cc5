import { svg, type TemplateResult } from 'lit';
import type { PowerUp } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import type { Seat } from '../../../games/seats.ts';
import { drawFace, type Face } from '../../ui/faces/face.ts';
import { area, outlined } from '../../ui/faces/strokes.ts';
import { type Layout, pathAt, type Point } from '../layout.ts';
import { at } from '../marks.ts';
import { blobPath } from './blob-path.ts';
import { burst, powerUpToken } from './power-up-art.ts';

/** Each colour's shape, as large as it is on a tile: circle, triangle, square, diamond, star and crescent. */
const SHAPES = [
  'm-13.5 0a13.5 13.5 0 0 0 27 0a13.5 13.5 0 0 0-27 0z',
  'm0-15.3l16.2 27.9h-32.4z',
  'm-12.15-12.15h24.3v24.3h-24.3z',
  'm0-17.1l15.3 17.1l-15.3 17.1l-15.3-17.1z',
  'm0-17.1l5 11.1l12.1 1.3l-9 8.2l2.5 12l-10.6-6l-10.6 6l2.5-12l-9-8.2l12.1-1.3z',
  'm1.8-15.3a15.3 15.3 0 1 0 13.05 19.8a12.15 12.15 0 0 1-13.05-19.8z',
];

/** How large a power-up is on its cell. */
export const TOKEN_SCALE = 0.72;

export const fillOf = (colour: number): string => `var(--filler-${colour})`;
export const inkOf = (colour: number): string => `var(--filler-ink-${colour})`;

export const shape = (colour: number, scale: number, fill = inkOf(colour)): TemplateResult =>
  svg`<path d=${SHAPES[colour - 1]} transform="scale(${scale})" fill=${fill} />`;

export const powerUpBadge = (kind: PowerUp): TemplateResult =>
  svg`<g transform="scale(0.62)">${powerUpToken(kind)}</g>`;

export const square = (colour: number, { x, y }: Point = { x: 0, y: 0 }): TemplateResult =>
  svg`<rect x=${x - 46} y=${y - 46} width="92" height="92" rx="17" fill=${fillOf(colour)} />`;

/** An unclaimed cell. Its shape moves to a corner to make room for a power-up. */
export function tile(centre: Point, colour: number, powerUp: PowerUp | null): TemplateResult {
  const mark = powerUp
    ? at(
        centre,
        svg`
          <g class="shape" transform="translate(-32 -32)" fill-opacity="0.8">${shape(colour, 0.55)}</g>
          <g transform="translate(3 3) scale(${TOKEN_SCALE})">${powerUpToken(powerUp)}</g>`,
      )
    : svg`<path class="shape" d=${pathAt(centre, SHAPES[colour - 1])} fill=${inkOf(colour)} fill-opacity="0.42" />`;
  return svg`${square(colour, centre)}${mark}`;
}

/**
 * A seat's blob, or some of its cells, faintly tiled with its colour's shape. It needs `blobPattern` on the same board.
 * Its edge is a light line inside a dark one, which shows on every colour and on the page in either theme.
 */
export function blob({ isTurned }: Layout, state: FillerState, seat: Seat, cells = state.blobs[seat]): TemplateResult {
  const path = blobPath(state, isTurned ? cells.map((cell) => state.colours.length - 1 - cell) : cells);
  const colour = blobColour(state, seat);
  return svg`
    <path d=${path} fill=${fillOf(colour)} stroke="var(--ink-dark)" stroke-width="13" paint-order="stroke" />
    <path class="shape" d=${path} fill="url(#pattern-${colour})" />
    <path d=${path} fill="none" stroke="var(--ink-light)" stroke-width="5" />`;
}

export const blobPattern = (colour: number): TemplateResult => svg`
  <pattern id="pattern-${colour}" width="100" height="100" patternUnits="userSpaceOnUse" fill-opacity="0.15">
    <g transform="translate(50 50)">${shape(colour, 0.9)}</g>
  </pattern>`;

/** The face of the player whose turn it is fills its cell, in a ring of gold. */
export const homeBadge = (face: Face, hasTurn: boolean): TemplateResult => svg`
  <g transform="scale(${hasTurn ? 0.82 : 0.62})">
    <circle r="58" fill=${hasTurn ? 'var(--gold)' : 'var(--ink-light)'} stroke="var(--ink-dark)" stroke-width="3" />
    ${drawFace(face)}
  </g>`;

/** Round a cell that a move would capture. Its twelve dashes come out even, one on each corner. */
export const CAPTURE_MARK = svg`
  <rect class="preview" x="-45" y="-45" width="90" height="90" rx="17" fill="none" stroke="var(--ink-dark)"
    stroke-width="9" />
  <rect x="-45" y="-45" width="90" height="90" rx="17" fill="none" stroke="var(--ink-light)" stroke-width="4.5"
    pathLength="120" stroke-dasharray="5.5 4.5" stroke-dashoffset="2.6" />`;

/** On a cell that a bomb would take. */
export const BOMB_MARK = svg`
  <rect class="doomed" x="-38" y="-38" width="76" height="76" rx="14" fill="var(--ink-dark)" fill-opacity="0.75" />
  ${outlined([area(burst(9, 33, 19), 'ginger'), area(burst(7, 18, 10), 'gold')])}`;

/** On a cell that the last move captured. */
export const lastMoveMark = ({ x, y }: Point, colour: number): TemplateResult =>
  svg`<rect x=${x - 32} y=${y - 32} width="64" height="64" rx="14" fill=${inkOf(colour)} fill-opacity="0.14" />`;
