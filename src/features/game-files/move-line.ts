// One line of moves, in one game's way of writing them.
import { excerpt, type Message, message } from '../../base/message.ts';
import { ok, type Result } from '../../base/result.ts';
import type { Choices } from '../../games/game.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { ListStyle, WrittenDetails, WrittenMove } from '../../games/transcript.ts';
import type { Transcript } from './fit.ts';

/** Variants whose moves are legal here too, but which are won differently. */
const OTHER_RULES = /\banti[- ]?(?:othello|reversi)\b|\bmis[eè]re\b|\bpop ?out\b|\bconnect[- ]?(?:[35]|five)\b/;
const STRAY_WORD = /\p{L}+\d*|./suy;

export interface Grammar extends ListStyle {
  readonly gameId: GameId;
}

const GRAMMARS = GAME_IDS.flatMap((gameId) =>
  (games[gameId].transcripts?.styles ?? []).map((style): Grammar => ({ ...style, gameId })),
);
/** Those whose moves cannot be mistaken for words. */
export const PLAIN_GRAMMARS = GRAMMARS.filter(({ looksLikeWords }) => !looksLikeWords);

export const grammarsOf = (gameIds: readonly GameId[]): Grammar[] =>
  GRAMMARS.filter(({ gameId }) => gameIds.includes(gameId));

/** What is known of a game before its moves are read. */
export interface Context {
  /** The games that it may be. */
  readonly gameIds: readonly GameId[];
  /** In lower case. */
  readonly title: string;
  /** Its board, if that was given. */
  readonly choices?: Choices;
  readonly details?: WrittenDetails;
  /** Moves from all over its file, which counts its columns in one way. */
  readonly sample?: string;
}

export interface Scan {
  /** As written, up to the first thing that is no move. */
  readonly moves: readonly string[];
  /** That thing, or null if the grammar takes the whole line. */
  readonly stray: string | null;
  readonly moveNumbers: readonly number[];
  /** The most moves that stand in a row anywhere on the line. */
  readonly longestRun: number;
}

export function scan(written: string, grammar: Grammar): Scan {
  const line = written.toLowerCase();
  let place = 0;
  const take = (pattern: RegExp): string | null => {
    pattern.lastIndex = place;
    return pattern.test(line) ? line.slice(place, (place = pattern.lastIndex)) : null;
  };

  const moves: string[] = [];
  const moveNumbers: number[] = [];
  let stray: string | null = null;
  let [run, longestRun] = [0, 0];
  while (place < line.length) {
    const number = take(grammar.moveNumber);
    if (number) moveNumbers.push(parseInt(number, 10));
    if (number ?? take(grammar.between)) continue;
    const move = take(grammar.move);
    if (move === null) {
      stray ??= line.slice(place).split(' ', 1)[0];
      take(STRAY_WORD);
    } else if (stray === null) moves.push(move);
    run = move === null ? 0 : run + 1;
    longestRun = Math.max(longestRun, run);
  }
  return { moves, stray, moveNumbers, longestRun };
}

/** How many moves `line` is, or 0 if it holds anything else. */
export function countMoves(line: string, grammar: Grammar): number {
  const { moves, stray } = scan(line, grammar);
  return stray === null ? moves.length : 0;
}

/** Why a title rules out that the moves are of this game, if it does. */
function findObjection(title: string, grammar: Grammar): Message | undefined {
  const rules = OTHER_RULES.exec(title);
  if (rules) return message('other-rules', { text: excerpt(rules[0]) });
  // Filler's colours are numbers too.
  const dealt = GAME_IDS.find((id) => !games[id].transcripts && title.includes(id));
  if (dealt && grammar.isNumeric && !grammar.name.test(title)) {
    return message('game-needs-code', { game: games[dealt].name });
  }
  return grammar.findObjection?.(title);
}

/** Gives written moves their meaning, up to the first that has none. `fault` is what is wrong with the text after them. */
export function transcribe(
  written: readonly WrittenMove[],
  grammar: Grammar,
  { title, choices, details, sample }: Context,
  fault?: Message,
): Result<Transcript> {
  const spelt = written.map(({ move }) => move);
  const moves: WrittenMove[] = [];
  for (const meant of grammar.meaning(spelt, title, sample ?? spelt.join(''))) {
    if (!meant.ok) {
      fault = message('at-move', { number: moves.length + 1, problem: meant.error });
      break;
    }
    moves.push({ ...written[moves.length], move: meant.value });
  }
  const named = grammar.boards(title, choices ? undefined : moves.at(0)?.move);
  // A title may add a rule to a board that was given.
  const { passing } = named[0];
  const boards = choices ? [passing ? { passing, ...choices } : choices] : named;
  const { gameId, boardTitle } = grammar;
  const isNamed = grammar.name.test(title);
  return ok({ ...details, gameId, boards, boardTitle, isNamed, moves, fault: findObjection(title, grammar) ?? fault });
}

/** Reads `lines` as one game, and all of their text as its moves. */
export function readMoveLines(lines: readonly string[], grammar: Grammar, context: Context): Result<Transcript> {
  const moves: WrittenMove[] = [];
  const numbers: number[] = [];
  for (const line of lines) {
    const { moves: found, stray, moveNumbers } = scan(line, grammar);
    for (const move of found) moves.push({ move });
    for (const number of moveNumbers) numbers.push(number);
    if (stray === null) continue;
    const problem = message('unreadable-move', { text: excerpt(stray) });
    const fault = grammar.findDoubt?.(lines, []) ?? message('at-move', { number: moves.length + 1, problem });
    return transcribe(moves, grammar, context, fault);
  }
  const isBlank = moves.length === 0 && !context.choices;
  return transcribe(moves, grammar, context, isBlank ? message('no-moves') : grammar.findDoubt?.(lines, numbers));
}
