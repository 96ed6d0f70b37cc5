// How boards show what a coach has to say.
import { svg, type TemplateResult } from 'lit';
import type { Seat } from '../../games/seats.ts';
import type { Layout } from './layout.ts';
import { at, suggestionRing, tag } from './marks.ts';

interface Advice {
  /** The suggested move and those after it. A pass has no cell. */
  readonly line: readonly { readonly seat: Seat; readonly cell: number | null }[];
  readonly notes: readonly { readonly text: string; readonly cell: number | null }[];
}

/** For a game of discs: the line as small numbered ones, with a ring round the first, and each note on its cell. */
export function drawAdvice({ centres }: Layout, disc: (seat: Seat) => unknown, { line, notes }: Advice): unknown {
  const isNumbered = line.length > 1;
  // Where the cells are many, and so small, a tag needs more of its cell.
  const scale = centres.length > 50 ? 1 : 0.85;
  const steps = line.map(({ seat, cell }, index): TemplateResult | null => {
    if (cell === null) return null;
    const marks = svg`
      <g transform="scale(0.8)" opacity=${isNumbered ? 0.85 : 0.6}>${disc(seat)}</g>
      ${index === 0 ? suggestionRing(39) : null}
      ${isNumbered ? tag(String(index + 1), index === 0, 0.9 * scale) : null}`;
    return at(centres[cell], marks);
  });
  const tags = notes.map(({ text, cell }) => {
    if (cell === null) return null;
    const { x, y } = centres[cell];
    const isUnderNumber = isNumbered && line.some((step) => step.cell === cell);
    return at({ x, y: isUnderNumber ? y + 40 : y }, tag(text, cell === line.at(0)?.cell, scale));
  });
  return [steps, tags];
}

/** What a screen reader hears of the advice on a move. */
export function adviceInWords(
  { suggestion, annotations }: { suggestion?: string; annotations?: Readonly<Record<string, string>> },
  move: string,
): string[] {
  return [move === suggestion ? 'suggested' : '', annotations?.[move] ?? ''].filter(Boolean);
}
