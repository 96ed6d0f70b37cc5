import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { ALL_STYLES, isAllMoves, scan } from './scan.ts';

/** Far more than the longest game needs. Each line is tried in every style, which would hold main for seconds. */
const MOST_LINES = 10_000;

/** A PGN header: [Event "Club night"]. */
const HEADER = /\[ ?([a-z]\w{0,30}) ?"[^\n]{0,255}?" ?\]/g;
/** Anything in braces, words in brackets, a line or its end after a mark, or a closing "Red wins". */
const COMMENT = new RegExp(
  [
    /\{[^{}]*\}/,
    /\((?!pass\))(?=[^()\n]{0,80}\p{L}{3})[^()\n]{0,200}\)/u,
    /^(?:[#%]+\p{L}*(?= |$)|\/\/|; ?(?!pass)\p{L}{3}|```[a-z]+$).*/u,
    / (?:#|\/\/) ?(?!pass)\p{L}{2}.*/u,
    /\b(?!pass)[a-z]{3,20} (?:wins|won|resigns|resigned)\b[^:\n]{0,12}$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);
/** A year has a 0 or a 9, which keeps it from being a list of columns. */
const DATE =
  /(?<![\w,-])(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d)(?!\d)(?:[ t]\d\d?:\d\d(?::\d\d)?)?/g;
const SHORT_BRACKETS = /\([^()]{1,20}\)/g;
const HAS_CONTENT = /[\p{L}\d]|(?<!-)--(?!-)/u;

const MOVES_LABEL = /^(?:moves|move list|transcript|sequence|position) ?[:=]|^move \d{1,3} ?[:.]/;
/** Words up to a colon, or an address up to its last "=". */
const ANY_LABEL = /^\p{L}.*(?:=|: |(?<!\d):)/u;

/** A text, with all that is plainly not moves set apart. */
export interface Page {
  /** Moves, and perhaps titles above and below them. */
  readonly lines: readonly string[];
  /** Headers, comments and labels. */
  readonly notes: readonly string[];
}

/** Where no line is all moves, one may have them after a label: "Last night: 4453". It must be far the longest. */
function withoutLabel({ lines, notes }: Page): Result<Page> {
  if (lines.some((line) => ALL_STYLES.some((style) => isAllMoves(scan(line, style))))) return ok({ lines, notes });
  const [best, rival] = lines
    .flatMap((line, index) => {
      const label = ANY_LABEL.exec(line)?.[0];
      if (label === undefined) return [];
      const rest = line.slice(label.length).trim();
      const weight = Math.max(...ALL_STYLES.map((style) => scan(rest, style).moves.join('').length));
      return weight > 0 ? [{ index, line, label, rest, weight }] : [];
    })
    .sort((a, b) => b.weight - a.weight);
  if (!best) return ok({ lines, notes });
  if (rival && 2 * rival.weight > best.weight) {
    return failure('several-move-lists', { first: excerpt(best.line), second: excerpt(rival.line) });
  }
  return ok({ lines: lines.with(best.index, best.rest), notes: [...notes, best.label] });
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
  if (lines.length > MOST_LINES) return failure('game-too-long', { most: MOST_LINES });

  const names = Array.from(text.matchAll(HEADER), ([, name]) => name);
  if (new Set(names).size < names.length) return failure('several-games');
  if (names.includes('fen')) return failure('fen-not-supported');
  return withoutLabel({ lines, notes });
}
