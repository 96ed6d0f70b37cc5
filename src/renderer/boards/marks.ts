// What the boards draw over their pieces. Each is SVG round the origin, in the layout's units.
import { html, svg, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { type Point, translation } from './layout.ts';

const LUCIDE_SIZE = 24;

export const at = (point: Point, content: unknown): TemplateResult =>
  svg`<g transform=${translation(point)}>${content}</g>`;

/** A piece that `Board.pieceOn` can find, and that scales about its own centre. */
export const piece = (cell: number, point: Point, content: unknown): TemplateResult =>
  svg`<g transform=${translation(point)}><g data-piece=${cell}>${content}</g></g>`;

/** An export of lucide-static. */
export const glyph = (lucideSvg: string, size: number, colour: string): TemplateResult => svg`
  <g color=${colour} transform="scale(${size / LUCIDE_SIZE}) translate(-12 -12)">${unsafeSVG(lucideSvg)}</g>`;

/** A few characters on a plate, which reads on any colour. */
export function tag(text: string, isSuggested = false, scale = 1): TemplateResult {
  const width = Math.max(48, 20 + 20 * text.length);
  return svg`
    <g class="tag ${isSuggested ? 'suggested' : ''}" transform="scale(${Math.min(scale, 94 / width)})">
      <rect x=${-width / 2} y="-24" width=${width} height="48" rx="14" /><text>${text}</text>
    </g>`;
}

export const suggestionRing = (radius: number): TemplateResult => svg`
  <circle r=${radius} fill="none" stroke="var(--ink-dark)" stroke-width="12" />
  <circle r=${radius} fill="none" stroke="var(--suggestion)" stroke-width="7" />`;

/** A cell's worth of drawing, the size of a letter, for use among words. */
export const inlineMark = (content: unknown): TemplateResult =>
  html`<svg aria-hidden="true" width="1.1em" height="1.1em" viewBox="-50 -50 100 100">${content}</svg>`;
