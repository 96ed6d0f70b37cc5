// What the boards draw over their pieces. Each is SVG round the origin, in the layout's units.
import { html, svg, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { Outcome } from '../../games/move-value.ts';
import { type Point, translation } from './layout.ts';

const LUCIDE_SIZE = 24;
const TAG_LINE_HEIGHT = 36;

export const at = (point: Point, content: unknown): TemplateResult =>
  svg`<g transform=${translation(point)}>${content}</g>`;

/** A piece that `Board.pieceOn` can find, and that scales about its own centre. */
export const piece = (cell: number, point: Point, content: unknown): TemplateResult =>
  svg`<g transform=${translation(point)}><g data-piece=${cell}>${content}</g></g>`;

/** An export of lucide-static. */
export const glyph = (lucideSvg: string, size: number, colour: string): TemplateResult => svg`
  <g color=${colour} transform="scale(${size / LUCIDE_SIZE}) translate(-12 -12)">${unsafeSVG(lucideSvg)}</g>`;

/** A win points up, a loss points down, and a draw points nowhere. Each fits a square or a hexagonal cell. */
const OUTCOME_PLATES: Readonly<Record<Outcome, string>> = {
  win: 'M0-48L43-19V22Q43 34 30 34H-30Q-43 34-43 22V-19Z',
  draw: 'M-43-22Q-43-34-30-34H30Q43-34 43-22V22Q43 34 30 34H-30Q-43 34-43 22Z',
  loss: 'M0 48L43 19V-22Q43-34 30-34H-30Q-43-34-43-22V19Z',
};

const FULL_WIDTH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

const widthInLetters = (text: string): number => text.length + 0.7 * (text.match(FULL_WIDTH)?.length ?? 0);

/** A word or two on a plate, which reads on any colour and never outgrows a cell. */
export function tag(text: string, isSuggested = false, scale = 1, outcome?: Outcome | null): TemplateResult {
  const lines = /^(\S+) (.+)$/.exec(text)?.slice(1) ?? [text];
  const width = Math.max(48, 20 + 20 * Math.max(...lines.map(widthInLetters)));
  const height = 12 + TAG_LINE_HEIGHT * lines.length;
  // By its diagonal, since a hexagon has no room in the corners.
  const fitted = Math.min(scale, (outcome ? 106 : 102) / Math.hypot(width, height), 88 / width);
  const box = svg`<rect class="plate" x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="18" />`;
  return svg`
    <g class="tag ${isSuggested ? 'suggested' : ''} ${outcome ?? ''}">
      ${outcome && svg`<path class="plate" d=${OUTCOME_PLATES[outcome]} />`}
      <g transform="scale(${fitted})">
        ${outcome ? null : box}
        ${lines.map((line, index) => svg`<text y=${TAG_LINE_HEIGHT * (index - (lines.length - 1) / 2)}>${line}</text>`)}
      </g>
    </g>`;
}

export const suggestionRing = (radius: number, width = 7): TemplateResult => svg`
  <circle r=${radius} fill="none" stroke="var(--ink-dark)" stroke-width=${width + 5} />
  <circle r=${radius} fill="none" stroke="var(--suggestion)" stroke-width=${width} />`;

export const judgedMark = (isRight: boolean): TemplateResult => svg`
  <circle r="24" fill="var(--outcome-${isRight ? 'win' : 'loss'})" stroke="var(--ink-dark)" stroke-width="4" />
  <path d=${isRight ? 'M-11 1L-3 9L11-8' : 'M-9-9L9 9M9-9L-9 9'} fill="none" stroke="var(--ink-dark)" stroke-width="7" />`;

/** A cell's worth of drawing, the size of a letter, for use among words. */
export const inlineMark = (content: unknown): TemplateResult =>
  html`<svg aria-hidden="true" width="1.1em" height="1.1em" viewBox="-50 -50 100 100">${content}</svg>`;
