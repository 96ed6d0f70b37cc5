// How boards show what a coach has to say.
import { svg, type TemplateResult } from 'lit';
import type { Seat } from '../../games/seats.ts';
import { t } from '../ui/words.ts';
import type { Layout } from './layout.ts';
import type { BoardView } from './look.ts';
import { at, suggestionRing, tag } from './marks.ts';

interface DiscAdvice {
  readonly view: BoardView;
  readonly layout: Layout;
  readonly disc: (seat: Seat) => TemplateResult;
  /** The suggested move and those after it. A pass has no cell. */
  readonly line: readonly { readonly seat: Seat; readonly cell: number | null }[];
  /** Where a move would put its disc now. */
  readonly cellOf: (move: string) => number | null;
}

/** For a game of discs: the line as small numbered ones, with a ring round the first, and each note on its cell. */
export function drawAdvice({ view, layout: { centres }, disc, line, cellOf }: DiscAdvice): unknown {
  const isNumbered = line.length > 1;
  // Where cells are small, a tag needs more of its cell.
  const scale = centres.length > 50 || view.pictureOf !== undefined ? 1.05 : 0.8;
  const steps = line.map(({ seat, cell }, index) => {
    if (cell === null) return null;
    const marks = svg`
      <g transform="scale(0.9)" opacity=${isNumbered ? 0.9 : 0.6}>${disc(seat)}</g>
      ${index === 0 ? suggestionRing(40) : null}
      ${isNumbered ? tag(String(index + 1), index === 0, 0.85 * scale) : null}`;
    return at(centres[cell], marks);
  });
  const notes = Object.entries(view.annotations ?? {}).map(([move, text]) => {
    const cell = cellOf(move);
    if (cell === null) return null;
    const { x, y } = centres[cell];
    const isUnderNumber = isNumbered && line.some((step) => step.cell === cell);
    return at(
      { x, y: isUnderNumber ? y + 52 * scale : y },
      tag(text, move === view.suggestion, scale, view.outcomes?.[move]),
    );
  });
  return [steps, notes];
}

/** What a screen reader hears of the advice on a move. */
export function adviceInWords({ suggestion, annotations }: BoardView, move: string): string[] {
  return [move === suggestion ? t('board-suggested') : '', annotations?.[move] ?? ''].filter(Boolean);
}
