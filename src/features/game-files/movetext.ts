// The moves of a PGN game, with their comments and variations.
import { failure, ok, type Result } from '../../base/result.ts';
import type { ListStyle, WrittenMove } from '../../games/transcript.ts';
import { isAllMoves, scan } from './scan.ts';

const END_OF_TOKEN = /(?=[\s(){};$!?*]|$)/.source;
/** Spaces, a move number, or a judgement such as "!?" or "$2". */
const SKIPPED = /\s*(?:(?:\d{1,4}\.{1,9}(?![\d.]|\s*$)|[!?]|\$\d{1,3}(?!\d))\s*){0,8}/.source;
const COMMENT = /\{([^{}]*)\}|(?:;|(?<=^|\n)%)([^\n]*)/.source;
const RESULT = /1-0|0-1|1\/2-1\/2|½-½|\*/.source;
const SCORE = /\d{1,3}-\d{1,3}/.source;

export interface Movetext {
  readonly moves: WrittenMove[];
  /** On the start. */
  readonly comment: string;
  /** The result that closes it, if one does. */
  readonly result?: string;
}

/** PGN has no way to put a brace in a comment. */
export const escapeComment = (text: string): string =>
  text.replaceAll(/[{}]|&(?=#)/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
const unescapeComment = (text: string): string =>
  text.replaceAll(/&#(38|123|125);/g, (_, code: string) => String.fromCharCode(Number(code)));

const patterns = new WeakMap<ListStyle, RegExp>();

function tokenPatternOf(style: ListStyle): RegExp {
  // Where moves are numbers, "4-3" could be two of them.
  const result = style.opensAnywhere ? RESULT : `${RESULT}|${SCORE}`;
  const source = `${SKIPPED}(?:(${result})${END_OF_TOKEN}|(${style.move.source})${END_OF_TOKEN}|${COMMENT}|([()])|$)`;
  const pattern = patterns.get(style) ?? new RegExp(source, 'iy');
  patterns.set(style, pattern);
  return pattern;
}

/** Null if anything in `text` is not PGN with moves in `style`. */
export function readMovetext(text: string, style: ListStyle): Result<Movetext> | null {
  const pattern = tokenPatternOf(style);
  const moves: WrittenMove[] = [];
  const interrupted: number[] = [];
  let result: string | undefined;
  let [after, comment, early, opensVariation] = [-1, '', '', false];

  for (let place = 0; place < text.length; place = pattern.lastIndex) {
    pattern.lastIndex = place;
    const token = pattern.exec(text);
    if (!token) return null;
    const { 1: ending, 2: written, 3: braced, 4: toLineEnd, 5: bracket } = token;
    if (written !== undefined) {
      const move = style.tidy(written.toLowerCase());
      if (!move.ok || result !== undefined) return null;
      after = moves.push({ move: move.value, after, comment: early }) - 1;
      early = '';
      opensVariation = false;
    } else if (bracket === '(') {
      if (after < 0 || opensVariation) return null;
      interrupted.push(after);
      [after, opensVariation] = [moves[after].after ?? -1, true];
    } else if (bracket === ')') {
      const resumed = interrupted.pop();
      if (resumed === undefined) return null;
      [after, early, opensVariation] = [resumed, '', false];
    } else if (ending !== undefined) {
      if (interrupted.length === 0) result = ending;
    } else if (braced ?? toLineEnd) {
      // People also separate moves with semicolons.
      if (toLineEnd && isAllMoves(scan(toLineEnd.toLowerCase().trim(), style))) return null;
      const words = ` ${unescapeComment(braced ?? toLineEnd)}`;
      if (opensVariation) early += words;
      else if (after < 0) comment += words;
      else moves[after].comment += words;
    }
  }
  return interrupted.length > 0 ? failure('pgn-unbalanced') : ok({ moves, comment, result });
}
