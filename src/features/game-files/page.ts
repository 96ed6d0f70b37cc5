import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { ALL_STYLES, isAllMoves, scan } from './scan.ts';

/** Far more than the longest game needs. Each line is tried in every style, which would hold main for seconds. */
const MOST_LINES = 10_000;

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

/** A number after any other label is that of a table, a room or an order. */
const LABEL_OF_A_GAME =
  /\b(?:moves?|(?:game|round|match)(?: \d\d?)?|win|loss|draw|final|c4|columns|connect ?(?:4|four)|in a row|pos|position|opening|line|played|night|today|yesterday)\W*$|\b(?:vs?|versus|connect ?4)\b/;
const LABELLED_NUMBER = /^\p{L}[\p{L} ]*[:=] ?#?\d{3,}\.?$/u;

const LINK = /(?:https?:\/\/|\bwww\.|\b[a-z]{2,6}\/\S{0,200}\?)\S*/;
const LINK_PART = /[/?&#](?:([^/?&#=]*)=)?([^/?&#=]+)/g;
const MOVES_PARAMETER = /^(?:pos|position|moves?|move_?list|seq|sequence|transcript)$/;
/** A link that stands alone or after words. Its numbers are no moves. */
const isLink = (line: string): boolean =>
  LINK.test(line) && ALL_STYLES.every((style) => scan(line, style).moves.length === 0);

/** A text, with all that is plainly not moves set apart. */
export interface Page {
  /** Moves, and perhaps titles above and below them. */
  readonly lines: readonly string[];
  /** Headers, comments and labels. */
  readonly notes: readonly string[];
}

const weightOf = (text: string): number =>
  Math.max(...ALL_STYLES.map((style) => scan(text, style).moves.join('').length));

/** The part of a link that holds moves. A bare number does only under a name that says so. */
function movesInLink(link: string): string | undefined {
  const parts = Array.from(link.matchAll(LINK_PART), ([, name = '', value]) => ({
    name,
    value: value.replaceAll(/%20|\+/g, ' ').replaceAll('%2c', ','),
  }));
  const isMoves = (value: string): boolean => ALL_STYLES.some((style) => isAllMoves(scan(value, style)));
  const named = parts.find(({ name, value }) => MOVES_PARAMETER.test(name) && weightOf(value) > 0);
  return (named ?? parts.find(({ value }) => /^[a-z]\d+[a-z]\d|,/.test(value) && isMoves(value)))?.value;
}

/** A line as its label and the moves after it, if it has both. */
function splitAtLabel(line: string): { label: string; rest: string } | null {
  const link = LINK.exec(line)?.[0];
  const label = link ? line : ANY_LABEL.exec(line)?.[0];
  const rest = link ? movesInLink(link) : line.slice(label?.length).trim();
  if (label === undefined || rest === undefined) return null;
  const isJustANumber = !link && /^#?\d{2,}\.?$/.test(rest) && !LABEL_OF_A_GAME.test(label);
  return isJustANumber ? null : { label, rest };
}

/** Where no line is all moves, one may have them after a label: "Last night: f5d6". It must be far the longest. */
function withoutLabel({ lines, notes }: Page): Result<Page> {
  if (lines.some((line) => ALL_STYLES.some((style) => isAllMoves(scan(line, style))))) {
    return ok({ lines: lines.filter((line) => !isLink(line)), notes: [...notes, ...lines.filter(isLink)] });
  }
  const [best, rival] = lines
    .flatMap((line, index) => {
      const split = splitAtLabel(line);
      const weight = split ? weightOf(split.rest) : 0;
      return split && weight > 0 ? [{ index, line, weight, ...split }] : [];
    })
    .sort((a, b) => b.weight - a.weight);
  if (!best) {
    if (lines.some(isLink)) return failure('link-without-moves');
    const numbered = lines.find((line) => LABELLED_NUMBER.test(line));
    return numbered ? failure('number-not-moves', { text: excerpt(numbered) }) : ok({ lines, notes });
  }
  if (rival && 2 * rival.weight > best.weight) {
    return failure('several-move-lists', { first: excerpt(best.line), second: excerpt(rival.line) });
  }
  return ok({
    lines: lines.with(best.index, best.rest).filter((line) => !isLink(line)),
    notes: [...notes, best.label],
  });
}

/** Takes the output of `plainText`. `title` is what is known to stand above it. */
export function readPage(text: string, title: string): Result<Page> {
  const notes = [title];
  const setApart = (note: string): string => {
    notes.push(note);
    return ' ';
  };
  const lines = text
    .replaceAll(COMMENT, setApart)
    .replaceAll(DATE, ' ')
    .replaceAll(SHORT_BRACKETS, (brackets) => brackets.replaceAll('\n', ' '))
    .replaceAll('`', ' ')
    .split('\n')
    .filter((line) => HAS_CONTENT.test(line))
    .map((line) => line.replace(MOVES_LABEL, '').replaceAll(/ +/g, ' ').trim());
  if (lines.length > MOST_LINES) return failure('game-too-long', { most: MOST_LINES });

  return withoutLabel({ lines, notes });
}
