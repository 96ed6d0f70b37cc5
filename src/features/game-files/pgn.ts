// Portable Game Notation: headers such as [Event "Club night"], then numbered moves.
import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { type Found, leadInScore, type ListStyle, type Tags, type WrittenDetails } from '../../games/transcript.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { parseCode } from '../sharing/codes.ts';
import { boardsFor, type Context, findObjection, hasMoves, readBareList, stylesOf } from './bare-list.ts';
import { likeliestFit } from './fit.ts';
import { readMovetext } from './movetext.ts';

/** Few programs escape a quotation mark in a name, so a value ends only before the bracket. */
const HEADER = /\[[^\S\n]?([a-z]\w{0,30})[^\S\n]*["“„]((?:\\.|[^\\\n]){0,300}?)["”“][^\S\n]?\]/i;
const COMMENT_OR_HEADER = new RegExp(`\\{[^{}]*\\}|${HEADER.source}`, 'gi');
const OPENS_WITH_HEADER = new RegExp(`^\\s*${HEADER.source}`, 'i');
const OPENS_WITH_NUMBER = /^\s*(?:\{[^{}]*\}\s*|[;%].*\n\s*){0,50}1\./;

const NAME_TAGS = [
  ['first', 'second'],
  ['red', 'yellow'],
  ['player1', 'player2'],
  ['black', 'white'],
];
const OTHER_GAMES = /^(?:chess|checkers|draughts|go|shogi|gomoku)\b/i;
const OTHER_VARIANTS = /anti|mis[eè]re|reversed|los[ei]|suicide|pop ?out/i;
/** An XOT game starts from eight moves that are drawn from a list. */
const XOT_MOVES = 8;

/** For a game that has no transcripts of its own, in which a move is one symbol. */
const PLAIN_STYLE: ListStyle = { between: / /y, move: /\w/y, tidy: ok, boards: () => [{}] };

interface Section {
  readonly tags: Map<string, string>;
  movetext: string;
}

function detailsIn(tags: Tags): WrittenDetails {
  return {
    names: NAME_TAGS.find((pair) => pair.some((name) => tags.has(name)))?.map((name) => tags.get(name)),
    event: tags.get('event'),
    date: tags.get('date'),
    lead: leadInScore(tags.get('result')),
    startPly: /^xot$/i.test(tags.get('variant') ?? '') ? XOT_MOVES : Number(tags.get('given')) || 0,
  };
}

/** What the headers say of the game and its board. */
function contextOf(tags: Tags, above: string, gameIds: readonly GameId[]): Result<Context> {
  const [game = '', variant = '', start] = ['game', 'variant', 'start'].map((name) => tags.get(name));
  if (OTHER_GAMES.test(game)) return failure('pgn-other-game', { text: excerpt(game) });
  if (OTHER_VARIANTS.test(variant)) return failure('other-rules', { text: excerpt(variant) });
  const details = detailsIn(tags);

  const code = start === undefined ? null : parseCode(start);
  if (code) return code.ok ? ok({ gameIds: [code.value.gameId], choices: code.value.setup, details }) : code;
  for (const gameId of GAME_IDS) {
    const choices = games[gameId].transcripts?.readTags?.(tags);
    if (choices) return choices.ok ? ok({ gameIds: [gameId], choices: choices.value, details }) : choices;
  }
  let title = above;
  for (const [name, value] of tags) if (!NAME_TAGS.some((pair) => pair.includes(name))) title += `\n${name} "${value}"`;
  return ok({ gameIds, title: title.toLowerCase(), details });
}

/** Null if the moves are not laid out as PGN lays them out. */
export function readNumberedMoves(text: string, context: Context): Result<AnnotatedGame> | null {
  if (!context.choices && !OPENS_WITH_NUMBER.test(text)) return null;
  const styles = stylesOf(context.gameIds);
  if (styles.length === 0 && context.choices) styles.push({ gameId: context.gameIds[0], style: PLAIN_STYLE });

  let refused: Result<AnnotatedGame> | null = null;
  for (const { gameId, style } of styles) {
    const read = readMovetext(text, style);
    if (!read) continue;
    if (!read.ok) return read;
    const { moves, comment, result } = read.value;
    if (moves.length === 0 && !context.choices) return null;
    // What a move means can depend on all the others, which is more than a variation can say.
    const restated = style.restate?.(
      moves.map(({ move }) => move),
      context.title ?? '',
    );
    if (restated && !restated.ok) return refused;
    const meant = restated ? moves.map((each, index) => ({ ...each, move: restated.value[index] })) : moves;

    const written = { ...context.details, lead: context.details?.lead ?? leadInScore(result), moves: meant, comment };
    const fit = likeliestFit(gameId, written, boardsFor(style, context, moves.at(0)?.move), style.boardTitle);
    if (fit.played > 0 || fit.result.ok) return findObjection(context.title ?? '', gameId) ?? fit.result;
    refused ??= fit.result;
  }
  return refused;
}

function sectionsOf(text: string): { above: string; sections: Section[] } {
  const sections: Section[] = [];
  let [above, end] = ['', 0];
  const takeUpTo = (index: number): void => {
    const last = sections.at(-1);
    if (last) last.movetext += text.slice(end, index);
    else above = text.slice(0, index);
  };
  let hasText = false;
  for (const { 0: whole, 1: written, 2: value, index } of text.matchAll(COMMENT_OR_HEADER)) {
    if (written === undefined) continue;
    hasText ||= sections.length > 0 && text.slice(end, index).trim() !== '';
    takeUpTo(index);
    end = index + whole.length;
    const name = written.toLowerCase();
    const isRepeat = sections.at(-1)?.tags.has(name) ?? true;
    // Edax writes Date twice in one game, and the first is the one that it knows.
    if (sections.length === 0 || (name === 'event' ? isRepeat || hasText : isRepeat && hasText)) {
      sections.push({ tags: new Map(), movetext: '' });
      hasText = false;
    } else if (isRepeat) continue;
    sections.at(-1)?.tags.set(name, value.replaceAll(/\\(["\\])/g, '$1'));
  }
  takeUpTo(text.length);
  return { above, sections };
}

export const opensAsPgn = (text: string): boolean => OPENS_WITH_HEADER.test(text);

/** Null if `text` has no header. People also put headers above a bare list of moves, which is read as one. */
export function readPgn(text: string, gameIds: readonly GameId[]): Found<AnnotatedGame>[] | null {
  const { above, sections } = sectionsOf(text);
  if (sections.length === 0) return null;
  const isTitle = !hasMoves(above);
  if (!isTitle) sections[0].movetext = `${above}\n${sections[0].movetext}`;
  const title = isTitle ? above.slice(-1000) : '';
  return sections.map(({ tags, movetext }) => () => {
    const context = contextOf(tags, title, gameIds);
    if (!context.ok) return context;
    return readNumberedMoves(movetext, context.value) ?? readBareList(movetext, context.value);
  });
}
