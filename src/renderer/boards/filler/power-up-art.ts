// Each power-up has an outline and a colour of its own. A white rim sets it off from any cell.
import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../../base/arrays.ts';
import { type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { area, dot, line, moved, outlined, oval, type Paint, paint } from '../../ui/faces/strokes.ts';
import { say, t } from '../../ui/words.ts';
import { inlineMark } from '../marks.ts';

export const whatItDoes = (kind: PowerUp): string => t(`filler-does-${kind}`);

/** A line for each power-up. Screen readers get the same words as the description of the cell or the button. */
export const tipLines = (kinds: readonly PowerUp[]): TemplateResult[] =>
  kinds.map(
    (kind) =>
      html`<p>
        ${inlineMark(powerUpToken(kind))}<span><b>${say(powerUpName(kind))}</b> ${whatItDoes(kind)}</span>
      </p>`,
  );

/** A star with `points` points, between two radii. */
export function burst(points: number, outer: number, inner: number): string {
  const corners = range(2 * points).map((corner) => {
    const [angle, radius] = [(Math.PI * corner) / points, corner % 2 === 0 ? outer : inner];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

interface Token {
  readonly colour: Paint;
  readonly body: string;
  readonly details: unknown;
}

const FUSE = 'M14-19Q20-34 30-30';

const TOKENS: Readonly<Record<PowerUp, Token>> = {
  plus: {
    colour: 'gold',
    body: circle(0, 0, 38),
    details: [line(circle(0, 0, 32), 'ginger', 4), line('M-22 0h20M-12-10v20M7-9l9-7v32', 'ink', 8)],
  },
  double: {
    colour: 'pink',
    body: burst(10, 45, 35),
    details: line('M-24-5l15 17M-9-5l-15 17M2-8q1-9 10-9q10 0 10 9q0 6-19 22h20', 'ink', 7.5),
  },
  bomb: {
    colour: 'ink',
    body: `${circle(-4, 7, 33)}M6-26L14-32L28-15L21-9Z`,
    details: [
      line(FUSE, 'tan', 5),
      line('M-25 2Q-23-11-11-15', 'white', 6),
      dot(-24, 14, 3, 'white'),
      moved('translate(32 -32)', area(burst(7, 17, 8), 'ginger'), dot(0, 0, 5, 'gold')),
    ],
  },
  shuffle: {
    colour: 'aqua',
    body: 'M-20-35H20Q35-35 35-20V20Q35 35 20 35H-20Q-35 35-35 20V-20Q-35-35-20-35Z',
    details: line('M-23-13C0-13-4 13 21 13M-23 13C0 13-4-13 21-13M15-22l9 9l-9 8M15 22l9-9l-9-8', 'ink', 6.5),
  },
  remove: {
    colour: 'red',
    body: circle(0, 0, 38),
    details: [svg`<g stroke="none">${oval(0, 0, 25, 25, 'white')}</g>`, line('M-19-19L19 19', 'red', 12)],
  },
  skip: {
    colour: 'leaf',
    body: 'M-38-19H0V-38L43 0L0 38V19H-38Z',
    details: line('M-24-9l10 9l-10 9M-6-9l10 9l-10 9', 'ink', 6),
  },
};

export const colourOfPowerUp = (kind: PowerUp): string => paint(kind === 'bomb' ? 'ginger' : TOKENS[kind].colour);

/** SVG round the origin, with a radius of 50. */
export function powerUpToken(kind: PowerUp): TemplateResult {
  const { colour, body, details } = TOKENS[kind];
  return outlined([line(body, 'ink', 17), line(body, 'white', 13), area(body, colour), details]);
}
