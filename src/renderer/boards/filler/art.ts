import { svg, type TemplateResult } from 'lit';
import { Ban, Bomb, Shuffle, SkipForward } from 'lucide-static';
import { type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import type { Seat } from '../../../games/seats.ts';
import { drawFace, type Face } from '../../components/faces/face.ts';
import { say } from '../../words.ts';
import { glyph } from '../marks.ts';
import { blobPath } from './blob-path.ts';

/** Each colour's shape: circle, triangle, square, diamond, star and crescent. */
const SHAPES = [
  'M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0Z',
  'M0-17L18 14H-18Z',
  'M-13.5-13.5h27v27h-27Z',
  'M0-19L17 0L0 19L-17 0Z',
  'M0-19L5.6-6.7L19-5.2L9 3.9L11.8 17.2L0 10.5L-11.8 17.2L-9 3.9L-19-5.2L-5.6-6.7Z',
  'M2-17A17 17 0 1 0 16.5 5A13.5 13.5 0 0 1 2-17Z',
];

const POWER_UP_ICONS: Readonly<Partial<Record<PowerUp, string>>> = {
  bomb: Bomb,
  shuffle: Shuffle,
  remove: Ban,
  skip: SkipForward,
};

export const fillOf = (colour: number): string => `var(--filler-${colour})`;
export const inkOf = (colour: number): string => `var(--filler-ink-${colour})`;

export const shape = (colour: number, scale: number, fill = inkOf(colour)): TemplateResult =>
  svg`<path d=${SHAPES[colour - 1]} transform="scale(${scale})" fill=${fill} />`;

export function powerUpBadge(kind: PowerUp): TemplateResult {
  const lucideSvg = POWER_UP_ICONS[kind];
  const words = svg`<text fill="var(--ink-light)" font-size="29" letter-spacing="-1">${say(powerUpName(kind))}</text>`;
  return svg`
    <circle r="28" fill="var(--ink-dark)" stroke="var(--ink-light)" stroke-width="3" />
    ${lucideSvg ? glyph(lucideSvg, 34, 'var(--ink-light)') : words}`;
}

export const square = (colour: number): TemplateResult =>
  svg`<rect x="-45" y="-45" width="90" height="90" rx="15" fill=${fillOf(colour)} />`;

/** A cell's shape moves to a corner to make room for a power-up. */
function tileFace(colour: number, powerUp: PowerUp | null): TemplateResult {
  if (!powerUp) return svg`<g fill-opacity="0.55">${shape(colour, 1)}</g>`;
  return svg`
    <g transform="translate(-22 -22)" fill-opacity="0.8">${shape(colour, 0.82)}</g>
    <g transform="translate(13 13)">${powerUpBadge(powerUp)}</g>`;
}

/** An unclaimed cell. */
export const tile = (colour: number, powerUp: PowerUp | null): TemplateResult =>
  svg`${square(colour)}${tileFace(colour, powerUp)}`;

/** A seat's blob, faintly tiled with its colour's shape. It needs `blobPattern` in the same picture. */
export function blob(state: FillerState, seat: Seat): TemplateResult {
  const path = blobPath(state, state.blobs[seat]);
  const colour = blobColour(state, seat);
  return svg`
    <path d=${path} fill=${fillOf(colour)} />
    <path class="outline ${state.turn === seat || state.winner === seat ? 'leading' : ''}" d=${path}
      fill="url(#pattern-${colour})" />`;
}

export const blobPattern = (colour: number): TemplateResult => svg`
  <pattern id="pattern-${colour}" width="100" height="100" patternUnits="userSpaceOnUse" fill-opacity="0.15">
    <g transform="translate(50 50)">${shape(colour, 0.8)}</g>
  </pattern>`;

export const homeBadge = (face: Face): TemplateResult => svg`
  <circle r="37" fill="var(--ink-light)" stroke="var(--ink-dark)" stroke-width="2" />
  <g transform="scale(0.66)">${drawFace(face)}</g>`;

/** Over a cell that a move would capture. */
export const markedTile = (colour: number, powerUp: PowerUp | null): TemplateResult => svg`
  <rect class="preview" x="-46" y="-46" width="92" height="92" rx="15" fill=${fillOf(colour)} stroke="var(--ink-dark)"
    stroke-width="8" />
  <rect x="-46" y="-46" width="92" height="92" rx="15" fill="none" stroke="var(--ink-light)" stroke-width="8"
    stroke-linecap="butt" pathLength="120" stroke-dasharray="6 4" />
  ${tileFace(colour, powerUp)}`;

/** On a cell that a bomb would take. */
export const BOMB_MARK = svg`
  <rect class="doomed" x="-38" y="-38" width="76" height="76" rx="12" fill="var(--ink-dark)" fill-opacity="0.85" />
  ${glyph(Bomb, 44, 'var(--ink-light)')}`;

/** On a cell that the last move captured. */
export const lastMoveMark = (colour: number): TemplateResult => svg`
  <rect x="-33" y="-33" width="66" height="66" rx="12" fill=${inkOf(colour)} fill-opacity="0.1" stroke=${inkOf(colour)}
    stroke-opacity="0.3" stroke-width="3" />`;
