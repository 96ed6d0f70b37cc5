import { failure, ok, type Result } from '../../games/result.ts';
import { ALL_STYLES, isAllMoves, scan } from './scan.ts';

/** A PGN header: [Event "Club night"]. */
const HEADER = /\[ ?([a-z]\w{0,30}) ?"[^\n]{0,255}?" ?\]/g;
/** In braces, a whole line after a mark, a Markdown fence, or words in brackets. */
const COMMENT =
  /\{[^{}]*\}|^(?:#|%|\/\/|; ?(?!pass)\p{L}{3}).*|^```[a-z]*$|\((?!pass\))(?=[^()\n]{0,80}\p{L}{3})[^()\n]{0,200}\)/gmu;
/** A year has a 0 or a 9, which keeps it from being a list of columns. */
const DATE =
  /(?<![\w,-])(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d)(?!\d)(?:[ t]\d\d?:\d\d(?::\d\d)?)?/g;
const SHORT_BRACKETS = /\([^()]{1,20}\)/g;
const HAS_CONTENT = /[\p{L}\d]|(?<!-)--(?!-)/u;

const MOVES_LABEL = /^(?:moves|move list|transcript|sequence|position) ?[:=]/;
/** Words up to a colon, or an address up to its last "=". */
export const ANY_LABEL = /^\p{L}.*(?:=|: |(?<!\d):)/u;

/** A text, with all that is plainly not moves set apart. */
export interface Page {
  /** Moves, and perhaps titles above and below them. */
  readonly lines: readonly string[];
  /** Headers, comments and labels. */
  readonly notes: readonly string[];
}

/** Where no line is all moves, one may have them after a label: "Last night: 4453". The longest list is the game. */
function withoutLabel({ lines, notes }: Page): Page {
  if (lines.some((line) => ALL_STYLES.some((style) => isAllMoves(scan(line, style))))) return { lines, notes };
  let best = { weight: 0, index: 0, label: '', rest: '' };
  for (const [index, line] of lines.entries()) {
    const label = ANY_LABEL.exec(line)?.[0];
    if (label === undefined) continue;
    const rest = line.slice(label.length).trim();
    const weight = Math.max(...ALL_STYLES.map((style) => scan(rest, style).moves.join('').length));
    if (weight > best.weight) best = { weight, index, label, rest };
  }
  return best.weight > 0
    ? { lines: lines.with(best.index, best.rest), notes: [...notes, best.label] }
    : { lines, notes };
}

/** Takes the output of `plainText`. */
export function readPage(text: string): Result<Page> {
  const notes: string[] = [];
  const setApart = (note: string): string => {
    notes.push(note);
    return ' ';
  };
  const lines = text
    .replaceAll(HEADER, setApart)
    .replaceAll(COMMENT, setApart)
    .replaceAll(DATE, ' ')
    .replaceAll(SHORT_BRACKETS, (brackets) => brackets.replaceAll('\n', ' '))
    .replaceAll('`', ' ')
    .split('\n')
    .filter((line) => HAS_CONTENT.test(line))
    .map((line) => line.replace(MOVES_LABEL, '').replaceAll(/ +/g, ' ').trim());

  const names = Array.from(text.matchAll(HEADER), ([, name]) => name);
  if (new Set(names).size < names.length) return failure('That holds more than one game. Give just one.');
  if (names.includes('fen')) return failure('That game starts from a position of its own (FEN), which cannot be read.');
  return ok(withoutLabel({ lines, notes }));
}
