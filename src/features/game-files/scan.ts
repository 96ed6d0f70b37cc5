import { GAME_IDS, games } from '../../games/registry.ts';
import type { ListStyle } from '../../games/transcript.ts';

/** Those whose moves cannot be mistaken for words. */
export const ALL_STYLES = GAME_IDS.flatMap((id) => games[id].transcripts?.styles ?? []).filter(
  ({ isLastResort }) => !isLastResort,
);

const STRAY_WORD = /\p{L}+\d*|./suy;

/** A line as one style sees it. */
export interface Scan {
  readonly line: string;
  /** The moves as written, up to the first thing that is none. */
  readonly moves: readonly string[];
  /** That thing, or null if the style takes the whole line. */
  readonly stray: string | null;
  /** The most moves that stand in a row anywhere on the line. */
  readonly longestRun: number;
}

/** A line that might be a title is scanned again and again, and it can be a megabyte long. */
const lastScans = new WeakMap<ListStyle, Scan>();

export function scan(line: string, style: ListStyle): Scan {
  const last = lastScans.get(style);
  if (last?.line === line) return last;
  let place = 0;
  const take = (pattern: RegExp): string | null => {
    pattern.lastIndex = place;
    if (!pattern.test(line)) return null;
    return line.slice(place, (place = pattern.lastIndex));
  };

  const moves: string[] = [];
  let stray: string | null = null;
  let [run, longestRun] = [0, 0];
  while (place < line.length) {
    if (take(style.between)) continue;
    const move = take(style.move);
    if (move === null) {
      stray ??= line.slice(place).split(' ', 1)[0];
      take(STRAY_WORD);
      run = 0;
      continue;
    }
    if (stray === null) moves.push(move);
    longestRun = Math.max(longestRun, ++run);
  }
  const scanned = { line, moves, stray, longestRun };
  lastScans.set(style, scanned);
  return scanned;
}

export const isAllMoves = ({ moves, stray }: Scan): boolean => stray === null && moves.length > 0;
