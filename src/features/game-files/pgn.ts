// Portable Game Notation: headers such as [Event "Club night"], then numbered moves.
import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { leadInScore, type Tags, type WrittenDetails } from '../../games/transcript.ts';
import { parseCode } from '../sharing/codes.ts';
import { hasMoves, readBareList } from './bare-list.ts';
import { type Context, type Grammar, grammarsOf, transcribe } from './move-line.ts';
import { readMovetext } from './movetext.ts';
import { chooseReading, onlyGameOf, type OrDoubt, type Reading } from './readings.ts';

/** Few programs escape a quotation mark or a backslash in a name, so a value ends only before the bracket. */
const HEADER =
  /\[[^\S\n]{0,9}([a-z]\w{0,30})[^\S\n]*["“„]((?:\\.|[^\\\n]){0,300}?|[^"\n]{0,300}\\)["”“][^\S\n]{0,9}\]/i;
/** One that is never closed ends with its game. */
const COMMENT = /\{[^}\n]*(?:\n(?![^\S\n]*\[Event )[^}\n]*){0,9999}\}?|(?:;|^%).*/gim;
const COMMENT_OR_HEADER = new RegExp(`${COMMENT.source}|${HEADER.source}`, 'gim');
const OPENS_WITH_HEADER = new RegExp(`^\\s*${HEADER.source}`, 'i');
const OPENS_WITH_NUMBER = /^\s*(?:\{[^}]*\}\s*|[;%].*\n\s*){0,50}1(?:\.|\s+[a-z])/i;

const NAME_TAGS = [
  ['first', 'second'],
  ['red', 'yellow'],
  ['player1', 'player2'],
  ['black', 'white'],
  ['blackplayer', 'whiteplayer'],
];
/** Those that are read into the game, and written again from it. Any other is kept as it is. */
const READ_TAGS = [...NAME_TAGS.flat(), ...'event date result game start given size radius passing fen'.split(' ')];
const OTHER_GAMES = /^(?:chess|checkers|draughts|go|shogi|gomoku)\b/i;
const OTHER_VARIANTS = /anti|mis[eè]re|reversed|los[ei]|suicide|pop ?out/i;
/** An XOT game starts from eight moves that are drawn from a list. */
const XOT_MOVES = 8;
const MOST_HEADERS = 200;

/** For a game that has no transcripts of its own, in which a move is one symbol. */
const symbolGrammar = (gameId: GameId): Grammar => ({
  gameId,
  name: new RegExp(gameId),
  moveNumber: /\d+\./y,
  between: / /y,
  move: /\w/y,
  isNumeric: true,
  meaning: (moves) => moves.map(ok),
  boards: () => [{}],
});

interface Section {
  readonly headers: [name: string, value: string][];
  movetext: string;
}

function detailsIn(tags: Tags): WrittenDetails {
  return {
    names: NAME_TAGS.find((pair) => pair.some((name) => tags.has(name)))?.map((name) => tags.get(name)),
    event: tags.get('event') ?? tags.get('tournament'),
    date: tags.get('date') ?? tags.get('day') ?? tags.get('year'),
    lead: leadInScore(tags.get('result')),
    startPly: /^xot$/i.test(tags.get('variant') ?? '') ? XOT_MOVES : Number(tags.get('given')) || 0,
  };
}

/** What the headers say of the game and its board. */
export function contextOf(tags: Tags, above: string, gameIds: readonly GameId[]): Result<Context> {
  const [game = '', variant = '', start] = ['game', 'variant', 'start'].map((name) => tags.get(name));
  if (OTHER_GAMES.test(game)) return failure('pgn-other-game', { text: excerpt(game) });
  if (OTHER_VARIANTS.test(variant)) return failure('other-rules', { text: excerpt(variant) });
  const details = detailsIn(tags);

  const code = start === undefined ? null : parseCode(start);
  if (code) return code.ok ? ok({ gameIds: [code.value.gameId], title: '', choices: code.value.setup, details }) : code;
  for (const gameId of GAME_IDS) {
    const choices = games[gameId].transcripts?.readTags?.(tags);
    if (choices) return choices.ok ? ok({ gameIds: [gameId], title: '', choices: choices.value, details }) : choices;
  }
  let title = above;
  for (const [name, value] of tags) if (!NAME_TAGS.some((pair) => pair.includes(name))) title += `\n${name} "${value}"`;
  return ok({ gameIds, title: title.toLowerCase(), details });
}

/** Null if the moves are not laid out as PGN lays them out. */
export function readNumberedMoves(text: string, context: Context): OrDoubt<Reading> | null {
  if (!context.choices && !OPENS_WITH_NUMBER.test(text)) return null;
  const grammars = grammarsOf(context.gameIds);
  if (grammars.length === 0 && context.choices) grammars.push(symbolGrammar(context.gameIds[0]));

  const readings: Reading[] = [];
  for (const grammar of grammars) {
    const read = readMovetext(text, grammar);
    if (read && !read.ok) return read;
    if (!read || (read.value.moves.length === 0 && !context.choices)) continue;
    const { moves, comment, result } = read.value;
    const details = { ...context.details, lead: context.details?.lead ?? leadInScore(result), comment };
    const transcript = transcribe(moves, grammar, { ...context, details });
    readings.push([() => transcript]);
  }
  return readings.length > 0 ? chooseReading(readings) : null;
}

/** A header that follows moves opens the next game. So does a second Event, though not Edax's second Date. */
function sectionsOf(text: string): { above: string; sections: Section[] } {
  const above: Section = { headers: [], movetext: '' };
  const sections: Section[] = [];
  let [section, end] = [above, 0];
  for (const { 0: whole, 1: name, 2: value, index } of text.matchAll(COMMENT_OR_HEADER)) {
    if (name === undefined) continue;
    const between = text.slice(end, index);
    section.movetext += between;
    end = index + whole.length;
    const isRepeat = section.headers.some(([known]) => known.toLowerCase() === name.toLowerCase());
    const followsMoves = /[\p{L}\d*]/u.test(between.replaceAll(COMMENT, ''));
    if (section === above || followsMoves || (isRepeat && /^event$/i.test(name))) {
      sections.push((section = { headers: [], movetext: '' }));
    } else if (isRepeat || section.headers.length > MOST_HEADERS) continue;
    section.headers.push([name, value.replaceAll(/\\(["\\])/g, '$1')]);
  }
  section.movetext += text.slice(end);
  return { above: above.movetext, sections };
}

export const opensAsPgn = (text: string): boolean => OPENS_WITH_HEADER.test(text);

function readSection({ headers, movetext }: Section, above: string, gameIds: readonly GameId[]): OrDoubt<Reading> {
  const known = contextOf(new Map(headers.map(([name, value]) => [name.toLowerCase(), value])), above, gameIds);
  if (!known.ok) return known;
  const tags = headers.filter(([name]) => !READ_TAGS.includes(name.toLowerCase()));
  const context = { ...known.value, details: { ...known.value.details, tags } };
  // People also put headers above a bare list of moves.
  return readNumberedMoves(movetext, context) ?? readBareList(movetext, context);
}

/** Null if `text` has no header. */
export function readPgn(text: string, gameIds: readonly GameId[]): Result<Reading> | null {
  const { above, sections } = sectionsOf(text);
  if (sections.length === 0) return null;
  const isTitle = !hasMoves(above);
  if (!isTitle) sections.unshift({ headers: [], movetext: above });
  const title = isTitle ? above.slice(-1000) : '';
  return ok(sections.map((section) => () => onlyGameOf(readSection(section, title, gameIds))));
}
