import { svg, type TemplateResult } from 'lit';
import type { PowerUp } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import type { Seat } from '../../../games/seats.ts';
import { drawFace, type Face } from '../../components/faces/face.ts';
import { area, outlined } from '../../components/faces/strokes.ts';
import type { Layout } from '../layout.ts';
import { blobPath } from './blob-path.ts';
import { burst, powerUpToken } from './power-up-art.ts';

/** Each colour's shape: circle, triangle, square, diamond, star and crescent. */
const SHAPES = [
  'M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0Z',
  'M0-17L18 14H-18Z',
  'M-13.5-13.5h27v27h-27Z',
  'M0-19L17 0L0 19L-17 0Z',
  'M0-19L5.6-6.7L19-5.2L9 3.9L11.8 17.2L0 10.5L-11.8 17.2L-9 3.9L-19-5.2L-5.6-6.7Z',
  'M2-17A17 17 0 1 0 16.5 5A13.5 13.5 0 0 1 2-17Z',
];

/** How large a power-up is on its cell. */
export const TOKEN_SCALE = 0.72;

export const fillOf = (colour: number): string => `var(--filler-${colour})`;
export const inkOf = (colour: number): string => `var(--filler-ink-${colour})`;

export const shape = (colour: number, scale: number, fill = inkOf(colour)): TemplateResult =>
  svg`<path d=${SHAPES[colour - 1]} transform="scale(${scale})" fill=${fill} />`;

export const powerUpBadge = (kind: PowerUp): TemplateResult =>
  svg`<g transform="scale(0.62)">${powerUpToken(kind)}</g>`;

export const square = (colour: number): TemplateResult =>
  svg`<rect x="-46" y="-46" width="92" height="92" rx="17" fill=${fillOf(colour)} />`;

/** An unclaimed cell. Its shape moves to a corner to make room for a power-up. */
export const tile = (colour: number, powerUp: PowerUp | null): TemplateResult => svg`
  ${square(colour)}
  <path class="shape" d=${SHAPES[colour - 1]} fill=${inkOf(colour)} fill-opacity=${powerUp ? 0.8 : 0.42}
    transform=${powerUp ? 'translate(-32 -32) scale(0.5)' : 'scale(0.9)'} />
  ${powerUp && svg`<g transform="translate(3 3) scale(${TOKEN_SCALE})">${powerUpToken(powerUp)}</g>`}`;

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
    <g transform="translate(50 50)">${shape(colour, 0.8)}</g>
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
export const lastMoveMark = (colour: number): TemplateResult =>
  svg`<rect x="-32" y="-32" width="64" height="64" rx="14" fill=${inkOf(colour)} fill-opacity="0.14" />`;
