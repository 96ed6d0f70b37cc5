// What faces and power-ups are drawn with: flat paint inside a dark outline, in a box from -50 to 50.
import { svg, type TemplateResult } from 'lit';

export type Paint =
  | 'ink'
  | 'white'
  | 'cream'
  | 'steel'
  | 'slate'
  | 'tan'
  | 'brown'
  | 'ginger'
  | 'gold'
  | 'red'
  | 'pink'
  | 'leaf'
  | 'green'
  | 'aqua'
  | 'blue'
  | 'purple';

export const paint = (name: Paint): string => `var(--paint-${name})`;

/** Gives the shapes inside it their outline. */
export const outlined = (content: unknown): TemplateResult =>
  svg`<g stroke=${paint('ink')} stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">${content}</g>`;

export const area = (path: string, fill: Paint): TemplateResult => svg`<path d=${path} fill=${paint(fill)} />`;

export const oval = (x: number, y: number, across: number, down: number, fill: Paint): TemplateResult =>
  svg`<ellipse cx=${x} cy=${y} rx=${across} ry=${down} fill=${paint(fill)} />`;

/** A rounded box, centred from side to side. */
export const box = (top: number, width: number, height: number, radius: number, fill: Paint): TemplateResult =>
  svg`<rect x=${-width / 2} y=${top} width=${width} height=${height} rx=${radius} fill=${paint(fill)} />`;

/** A spot with no outline. */
export const dot = (x: number, y: number, radius: number, fill: Paint): TemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${paint(fill)} stroke="none" />`;

export const line = (path: string, colour: Paint = 'ink', width = 2.6): TemplateResult =>
  svg`<path d=${path} fill="none" stroke=${paint(colour)} stroke-width=${width} />`;

export const moved = (transform: string, ...content: unknown[]): TemplateResult =>
  svg`<g transform=${transform}>${content}</g>`;

/** The content, and its mirror image. */
export const pair = (...content: unknown[]): unknown[] => [content, moved('scale(-1 1)', content)];

export const eye = (x: number, y: number, radius = 4.2): unknown[] => [
  dot(x, y, radius, 'ink'),
  dot(x + radius / 3, y - radius / 3, radius / 3, 'white'),
];

export const eyes = (x: number, y: number, radius?: number): unknown[] => [eye(-x, y, radius), eye(x, y, radius)];

export const cheeks = (x: number, y: number): unknown[] => pair(dot(x, y, 4.2, 'pink'));

export const smile = (y: number, width = 12): TemplateResult =>
  line(`M${-width / 2} ${y}q${width / 2} ${width / 2} ${width} 0`);
