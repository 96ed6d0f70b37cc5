// Tells the moves on a page from its titles. A line is dropped only if it does not look like a part of the game.
import { excerpt, type Message, message } from '../../base/message.ts';
import { ok } from '../../base/result.ts';
import type { ListStyle } from '../../games/transcript.ts';
import type { Page } from './page.ts';
import { ALL_STYLES, isAllMoves, type Scan, scan } from './scan.ts';

/** Three letters in a row, two that stand alone, any letter that no move has, or a board's size. */
const WORD = /\p{L}{3}|(?<![\p{L}\d])\p{L}{2}(?![\p{L}\d])|[^\P{L}a-z]|^(?:[678]|10) ?[x×] ?(?:[678]|10)$/u;
/** A year, with any day before it. */
const YEAR = /\b(?:\d\d? \p{L}{3,9},? |\d\d?, )?(?:19|20)\d\d\b/u;
/** A time, an ordinal, a size, or the number of a game or a room. */
const TITLE_NUMBER = /\b\d\d?(?::\d\d(?::\d\d)?|st|nd|rd|th|x\d\d?)\b|(?:#|(?<=game ))\d{1,6}\b|(?<=\p{L} )\d{3}\b/u;
const NOT_MOVES = new RegExp(`${YEAR.source}|${TITLE_NUMBER.source}`, 'gu');
/** Prose has a space after a comma. */
const LISTED_NUMBER = /,[+-]?\d/;
const LONGEST_RUN_IN_TITLE = 2;

export interface MoveList {
  /** Everything on the page but the moves. */
  readonly title: string;
  /** In the form that the rules take, up to any fault. */
  readonly moves: readonly string[];
  /** Why the rest could not be read. */
  readonly fault: Message | null;
  /** Whether the fault is one of play, in moves that are plainly of this style. */
  readonly isMisplayed: boolean;
  /** How many characters looked like moves. */
  readonly weight: number;
}

/** `mostLeading` is how many moves a title may seem to start with, as "4 in a row" does. */
export function isTitle(line: string, style: ListStyle, mostLeading: number): boolean {
  if (!WORD.test(line) || ALL_STYLES.some((other) => isAllMoves(scan(line, other)))) return false;
  const words = line.replaceAll(NOT_MOVES, '~');
  const { moves, longestRun } = scan(words, style);
  return !LISTED_NUMBER.test(words) && moves.length <= mostLeading && longestRun <= LONGEST_RUN_IN_TITLE;
}

function withoutTitles(scans: readonly Scan[], style: ListStyle): Scan[] {
  const isOfTheGame = ({ line, moves, stray }: Scan, mostLeading: number): boolean =>
    stray === null ? moves.length > 0 : !isTitle(line, style, mostLeading);
  const first = scans.findIndex((each) => isOfTheGame(each, 1));
  return first < 0 ? [] : scans.slice(first, scans.findLastIndex((each) => isOfTheGame(each, 0)) + 1);
}

function readMoves(body: readonly Scan[], style: ListStyle): Pick<MoveList, 'moves' | 'fault'> {
  const moves: string[] = [];
  const stopWith = (problem: Message): { moves: string[]; fault: Message } => ({
    moves,
    fault: message('at-move', { number: moves.length + 1, problem }),
  });
  for (const { moves: written, stray } of body) {
    for (const each of written) {
      const move = style.tidy(each);
      if (!move.ok) return stopWith(move.error);
      moves.push(move.value);
    }
    if (stray !== null) return stopWith(message('unreadable-move', { text: excerpt(stray) }));
  }
  if (moves.length === 0) return { moves, fault: message('no-moves') };
  const doubt = style.findDoubt?.(body.map(({ line }) => line));
  return doubt ? { moves: [], fault: doubt } : { moves, fault: null };
}

export function readMoveList({ lines, notes }: Page, style: ListStyle): MoveList {
  const scans = lines.map((line) => scan(line, style));
  const body = withoutTitles(scans, style);
  const title = [...notes, ...lines.filter((_, index) => !isAllMoves(scans[index]))].join('\n');
  const { moves: written, fault } = readMoves(body, style);
  const restated = style.restate?.(written, title) ?? ok(written);
  const isAlien = !restated.ok && restated.error.code === 'no-moves';
  return {
    title,
    isMisplayed: !restated.ok && !isAlien,
    moves: restated.ok ? restated.value : [],
    fault: fault ?? (restated.ok ? null : restated.error),
    weight: isAlien ? 0 : body.reduce((sum, { moves }) => sum + moves.join('').length, 0),
  };
}
