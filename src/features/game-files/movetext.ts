// The moves of a PGN game, with their comments and variations.
import { failure, ok, type Result } from '../../base/result.ts';
import type { WrittenMove } from '../../games/transcript.ts';
import { LONGEST_GLYPHS } from '../studies/game-tree.ts';
import { countMoves, type Grammar } from './move-line.ts';

const END_OF_TOKEN = /(?=[\s(){};$!?*]|$)/.source;
const DOTTED_NUMBER = /\d{1,4}\.{1,9}(?![\d.]|\s*$)/.source;
/** A judgement such as "!?" or "$2". */
const GLYPH = /[!?]{1,2}|\$\d{1,3}(?!\d)/.source;
const COMMENT = /\{([^}]*)\}|(?:;|(?<=^|\n)%)([^\n]*)/.source;
const RESULT = /1-0|0-1|1\/2-1\/2|½-½|\*/.source;
const SCORE = /\d{1,3}-\d{1,3}/.source;
/** Cassio fills a sheet of 30 lines with this. */
const PADDING = '--';

export interface Movetext {
  readonly moves: WrittenMove[];
  /** On the start. */
  readonly comment: string;
  /** The result that closes it, if one does. */
  readonly result?: string;
}

/** PGN has no way to put a brace in a comment. A bracket that opens a line would pass for a header. */
export const escapeComment = (text: string): string =>
  text.replaceAll(/[{}]|&(?=#)|(?<=\n)\[/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
const unescapeComment = (text: string): string =>
  text.replaceAll(/&#(38|91|123|125);/g, (_, code: string) => String.fromCharCode(Number(code)));

const patterns = new WeakMap<Grammar, RegExp>();

function tokenPatternOf(grammar: Grammar): RegExp {
  // Where moves are numbers, "4-3" could be two of them, and "4" is no move number.
  const [result, number] = grammar.isNumeric
    ? [RESULT, DOTTED_NUMBER]
    : [`${RESULT}|${SCORE}`, `${DOTTED_NUMBER}|\\d{1,4}(?=\\s)`];
  const token = `(${result})${END_OF_TOKEN}|(${grammar.move.source})${END_OF_TOKEN}|${COMMENT}|([()])|(${GLYPH})|$`;
  const pattern = patterns.get(grammar) ?? new RegExp(`\\s*(?:(?:${number})\\s*){0,2}(?:${token})`, 'iy');
  patterns.set(grammar, pattern);
  return pattern;
}

/** Null if anything in `text` is not PGN with moves in `grammar`. They are given as they are written. */
export function readMovetext(text: string, grammar: Grammar): Result<Movetext> | null {
  const pattern = tokenPatternOf(grammar);
  const moves: WrittenMove[] = [];
  const interrupted: number[] = [];
  let result: string | undefined;
  let [after, comment, early, opensVariation] = [-1, '', '', false];

  for (let place = 0; place < text.length; place = pattern.lastIndex) {
    pattern.lastIndex = place;
    const token = pattern.exec(text);
    if (!token) return /^\s*\{/.test(text.slice(place)) ? failure('pgn-open-comment') : null;
    const { 1: ending, 2: written, 3: braced, 4: toLineEnd, 5: bracket, 6: glyph } = token;
    if (written !== undefined) {
      if (result !== undefined) return null;
      after = moves.push({ move: written.toLowerCase(), after, comment: early }) - 1;
      early = '';
      opensVariation = false;
    } else if (glyph && after >= 0 && !opensVariation) {
      const glyphs = `${moves[after].glyphs ?? ''} ${glyph}`.trim();
      if (glyphs.length <= LONGEST_GLYPHS) moves[after].glyphs = glyphs;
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
      if (toLineEnd && countMoves(toLineEnd.trim(), grammar) > 0) return null;
      const words = ` ${unescapeComment(braced ?? toLineEnd)}`;
      if (opensVariation) early += words;
      else if (after < 0) comment += words;
      else moves[after].comment += words;
    }
  }
  while (moves.at(-1)?.move === PADDING) moves.pop();
  return interrupted.length > 0 ? failure('pgn-unbalanced') : ok({ moves, comment, result });
}
