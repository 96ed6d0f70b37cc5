// Text with no signature: titles, then lines of moves, then notes. The lines are one game, or a game each.
// Nothing is guessed here. Each grammar offers the readings that account for every line, and the rules choose.
import { excerpt } from '../../base/message.ts';
import { failure, type Result } from '../../base/result.ts';
import { games } from '../../games/registry.ts';
import type { ListedLine } from '../../games/transcript.ts';
import type { Transcript } from './fit.ts';
import { chooseReading, type OrDoubt, type Reading } from './readings.ts';
import {
  type Context,
  countMoves,
  type Grammar,
  grammarsOf,
  PLAIN_GRAMMARS,
  readMoveLines,
  scan,
} from './move-line.ts';
import { isTooLarge, LARGEST_TEXT_BYTES, plainWords, TOO_LARGE } from './text.ts';

/** Far more than the longest game needs. */
const MOST_LINES = 10_000;
const LONGEST_TITLE = 2000;
/** Enough of a list to show how it is laid out. */
export const SAMPLE_LINES = 200;

/** Anything in braces, words in brackets, a line or its end after a mark, a closing "Red wins", or a whole date. */
const REMARK = new RegExp(
  [
    /\{[^{}]*\}/,
    /\((?!pass\))(?=[^()\n]{0,80}\p{L}{3})[^()\n]{0,200}\)/u,
    /^(?:[#%]+\p{L}*(?= |$)|\/\/|; ?(?!pass)\p{L}{3}|```[a-z]+$).*/u,
    / (?:#|\/\/) ?(?!pass)\p{L}{2}.*/u,
    /\b(?!pass)[a-z]{3,20} (?:wins|won|resigns|resigned)\b[^:\n]{0,12}$/,
    /(?<![\w,-])(?:(?:19|20)\d\d(?:[-./]\d\d?){2}|(?:\d\d?[-./]){2}(?:19|20)\d\d)(?!\d)(?:[ t]\d\d?(?::\d\d){1,2})?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gimu',
);
const HAS_CONTENT = /[\p{L}\d]|(?<!-)--(?!-)/u;
const MOVES_LABEL = /^(?:moves|move list|transcript|sequence|position) ?[:=] ?|^move (?=\d{1,3}[:.])/i;
const LABEL = /^\p{L}.{0,200}(?:=|: |(?<!\d):)/u;
/** A number after any other label is that of a table, a room or an order. */
const LABEL_OF_A_GAME =
  /\b(?:moves?|(?:game|round|match)(?: \d\d?)?|final|c4|columns|in a row|opening|line|played|night|today|yesterday)\W*$|\b(?:vs?|versus|connect ?(?:4|four))\b/i;
const COUNT = /^(\d+)[ ,;|]+(?=\d)/;
const LABELLED_NUMBER = /^\p{L}[\p{L} ]*[:=] ?#?\d{3,}\.?$/mu;

const LINK = /(?:https?:\/\/|\bwww\.|\b[a-z]{2,6}\/\S{0,200}\?)\S*/i;
/** A parameter that is named for moves, or a part that is a run of cells. */
const MOVES_IN_LINK =
  /[?&#](?:pos|position|moves?|move_?list|seq|sequence|transcript)=([^&#]+)|[/=#]((?:[a-j]\d\d?){2,200})(?![^/?&#])/i;

/** Three letters in a row, two that stand alone, any letter that no move has, or a board's size. */
const WORD = /\p{L}{3}|(?<![\p{L}\d])\p{L}{2}(?![\p{L}\d])|[^\P{L}a-z]|^(?:[4-9]|1\d) ?[x×] ?(?:[4-9]|1\d)$/iu;
/** A year, a time, an ordinal, a size, or the number of a game or a room. */
const TITLE_NUMBER =
  /\b(?:\d\d? \p{L}{3,9},? |\d\d?, )?(?:19|20)\d\d\b|\b\d\d?(?::\d\d(?::\d\d)?|st|nd|rd|th| ?[x×] ?\d\d?)\b|(?:#|(?<=game ))\d{1,6}\b|(?<=\p{L} )\d{3}\b/giu;

/** Sets remarks apart, and puts in the place of each link the moves that it carries. */
function linesOf(text: string): { lines: string[]; remarks: string[] } {
  const remarks: string[] = [];
  const setApart = (remark: string, rest = ' '): string => {
    remarks.push(remark);
    return rest;
  };
  const lines = plainWords(text)
    .replaceAll(REMARK, (remark) => setApart(remark))
    .replaceAll(/\([^()]{1,20}\)/g, (brackets) => brackets.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => {
      const link = LINK.exec(line)?.[0];
      if (!link) return line;
      const [, named, cells] = MOVES_IN_LINK.exec(link) ?? [];
      const moves = (named ?? cells)?.replaceAll(/%20|\+/g, ' ').replaceAll(/%2c/gi, ',');
      return moves ? setApart(line, moves) : line.replace(link, '');
    })
    .map((line) => line.replaceAll(/[ `]+/g, ' ').trim().replace(MOVES_LABEL, ''))
    .filter((line) => HAS_CONTENT.test(line));
  return { lines, remarks };
}

/** "Last night: f5d6" */
function splitAtLabel(line: string, grammar: Grammar): ListedLine | null {
  const label = LABEL.exec(line)?.[0];
  if (!label || countMoves(line, grammar) > 0) return null;
  const moves = line.slice(label.length).trim();
  const isJustANumber = /^\d+\.?$/.test(moves) && (moves.length <= 2 || !LABEL_OF_A_GAME.test(label));
  return countMoves(moves, grammar) > 1 && !isJustANumber ? { moves, label } : null;
}

/** A line as a game of its own, and what stands beside it. */
const splitListed = (line: string, grammar: Grammar): ListedLine | null =>
  splitAtLabel(line, grammar) ?? grammar.splitListed?.(line) ?? null;

/** `mostLeading` is how many moves a title may seem to start with, as "4 in a row" does. */
function isTitle(line: string, grammar: Grammar, mostLeading: number): boolean {
  if (!WORD.test(line)) return false;
  if ([grammar, ...PLAIN_GRAMMARS].some((any) => countMoves(line, any) > 0 || splitListed(line, any))) return false;
  if (grammar.looksLikeWords || LABELLED_NUMBER.test(line)) return true;
  const words = line.replaceAll(TITLE_NUMBER, '~');
  const { moves, longestRun } = scan(words, grammar);
  // Prose has a space after a comma.
  return !/,[+-]?\d/.test(words) && moves.length <= mostLeading && longestRun <= 2;
}

function asOneGame([first, ...rest]: readonly string[], grammar: Grammar, context: Context): Reading {
  const { moves, label } = splitAtLabel(first, grammar) ?? { moves: first, label: '' };
  const title = `${context.title}\n${label.toLowerCase()}`;
  return [() => readMoveLines([moves, ...rest], grammar, { ...context, title })];
}

function asGameEach(written: readonly string[], grammar: Grammar, context: Context): Reading {
  // Some lists open with a count.
  const lines = written.slice(Number(written[0] === String(written.length - 1)));
  const split = (line: string): ListedLine => splitListed(line, grammar) ?? { moves: line, label: '' };
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => split(line).moves);
  const isHeading = lines.map((line) => isTitle(line, grammar, 0));
  const read = (index: number): Result<Transcript> => {
    const { moves, label } = split(lines[index]);
    // A score alone says nothing that the coach will not.
    const event = /\p{L}|\d{3}/u.test(label) ? label.replaceAll(/[ ,;:|"]+/g, ' ') : undefined;
    const details = { event, ...context.details };
    const title = [isHeading[index - 1] ? lines[index - 1] : '', context.title, label].join('\n').toLowerCase();
    return readMoveLines([moves], grammar, { ...context, title, details, sample: sample.join('') });
  };
  return lines.flatMap((_, index) => (isHeading[index] ? [] : () => read(index)));
}

function layOut(lines: readonly string[], grammar: Grammar, context: Context): Reading[] {
  const layout = grammar.layoutOf?.(lines.slice(0, SAMPLE_LINES));
  if (layout === 'game-each') return [asGameEach(lines, grammar, context)];
  const isShort = lines.length <= MOST_LINES && !isTooLarge(lines.join('\n'));
  const readings = isShort ? [asOneGame(lines, grammar, context)] : [];
  if (layout === 'one-game') return readings;

  const leading = lines
    .slice(0, SAMPLE_LINES)
    .filter((line, index) => index === 0 || !isTitle(line, grammar, 0))
    .slice(0, 2);
  const [first, second] = leading.map((line) => scan(splitListed(line, grammar)?.moves ?? line, grammar));
  const countsOn = second?.moveNumbers[0] > 1 && first.moves.length <= 2 * first.moveNumbers.length;
  const mayBeList = second
    ? layout === 'either' || (first.moves.length > 1 && second.moves.length > 1)
    : grammar.splitListed?.(lines[0])?.label && !splitAtLabel(lines[0], grammar);
  return mayBeList && !countsOn ? [...readings, asGameEach(lines, grammar, context)] : readings;
}

function readingsIn(lines: string[], remarks: string[], grammar: Grammar, context: Context): Reading[] {
  const isOfTheGame = (line: string, mostLeading: number): boolean => {
    const { moves, stray } = scan(line, grammar);
    return stray === null ? moves.length > 0 : !isTitle(line, grammar, mostLeading);
  };
  const start = lines.slice(0, MOST_LINES).findIndex((line) => isOfTheGame(line, 1));
  if (start < 0) return [];
  const end = lines.findLastIndex((line) => isOfTheGame(line, 0)) + 1;
  const body = lines.slice(start, end);
  const around = [context.title, ...lines.slice(0, start), ...remarks, ...lines.slice(end)];
  const titled = { ...context, title: around.join('\n').slice(0, LONGEST_TITLE).toLowerCase() };
  const isPlain = grammar.name.test(titled.title) || (titled.title.trim() === '' && body.join('').length >= 4);
  if (grammar.looksLikeWords && !(isPlain && body.every((line) => countMoves(line, grammar)))) return [];

  // Where moves are numbers, lines that start 1, 2, 3 may be numbered.
  const isCounted =
    grammar.isNumeric && body.length > 1 && body.every((line, index) => COUNT.exec(line)?.[1] === String(index + 1));
  return (isCounted ? [body, body.map((line) => line.replace(COUNT, ''))] : [body]).flatMap((each) =>
    layOut(each, grammar, titled),
  );
}

export function readBareList(text: string, context: Context): OrDoubt<Reading> {
  const grammars = grammarsOf(context.gameIds);
  if (grammars.length === 0) return failure('game-needs-code', { game: games[context.gameIds[0]].name });
  const { lines, remarks } = linesOf(text);
  if (lines.some(({ length }) => length > LARGEST_TEXT_BYTES)) return TOO_LARGE;
  const readings = grammars.flatMap((grammar) => readingsIn(lines, remarks, grammar, context));
  if (readings.length > 0) return chooseReading(readings);

  if (isTooLarge(text)) return TOO_LARGE;
  if (lines.length > MOST_LINES) return failure('game-too-long', { most: MOST_LINES });
  // A title may seem to start with a move, but under a board that would be a move dropped.
  const dropped = lines.filter((line) => scan(line, grammars[0]).moves.length > 0);
  if (context.choices) return chooseReading([[() => readMoveLines(dropped, grammars[0], context)]]);
  if (LINK.test(text)) return failure('link-without-moves');
  const numbered = LABELLED_NUMBER.exec(lines.join('\n'));
  return numbered ? failure('number-not-moves', { text: excerpt(numbered[0]) }) : failure('no-moves');
}

/** Whether any line of `text` is more than a title. */
export const hasMoves = (text: string): boolean =>
  linesOf(text).lines.some((line) =>
    PLAIN_GRAMMARS.some((grammar) => scan(line, grammar).longestRun > 0 && !isTitle(line, grammar, 1)),
  );
