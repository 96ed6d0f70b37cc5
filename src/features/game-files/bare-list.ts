// One game as a bare list of moves. It is the only form that is guessed at, and all of its text must be accounted for.
import { excerpt } from '../../base/message.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import type { Choices } from '../../games/game.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { ListStyle, WrittenDetails } from '../../games/transcript.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { likeliestFit } from './fit.ts';
import { readMoveList } from './move-list.ts';
import { type Page, readPage } from './page.ts';
import { scan } from './scan.ts';
import { isTooLarge, plainText, TOO_LARGE } from './text.ts';

/** Variants whose moves are legal here too, but which are won differently. */
const OTHER_RULES = /\banti[- ]?(?:othello|reversi)\b|\bmis[eè]re\b|\bpop ?out\b/;

/** What is known of a game before its moves are read. */
export interface Context {
  /** The games that it may be. */
  readonly gameIds: readonly GameId[];
  /** In lower case. */
  readonly title?: string;
  /** Its board, if that was given. */
  readonly choices?: Choices;
  readonly details?: WrittenDetails;
}

/** A page, taken as one game in one style. */
interface Reading {
  readonly result: Result<AnnotatedGame>;
  readonly title: string;
  /** Whether a title names this game. */
  readonly isNamed: boolean;
  /** How many characters looked like its moves. */
  readonly weight: number;
  /** How much the page is like this game. An earlier number counts for more than all later ones. */
  readonly likeness: readonly number[];
}

export const stylesOf = (gameIds: readonly GameId[]): { gameId: GameId; style: ListStyle }[] =>
  gameIds.flatMap((gameId) => games[gameId].transcripts?.styles.map((style) => ({ gameId, style })) ?? []);

const namesGame = (title: string, gameId: GameId): boolean => title.replaceAll(' ', '').includes(gameId);

/** The boards to try. A title may add a rule to a board that was given. */
export function boardsFor(style: ListStyle, { choices, title = '' }: Context, firstMove?: string): Choices[] {
  const boards = style.boards(title, choices ? undefined : firstMove);
  if (!choices) return boards;
  const { passing } = boards[0];
  return [passing ? { passing, ...choices } : choices];
}

/** Why a title rules out that `gameId` is what was played, if it does. */
export function findObjection(title: string, gameId: GameId): Result<never> | null {
  const rules = OTHER_RULES.exec(title);
  if (rules) return failure('other-rules', { text: excerpt(rules[0]) });
  // Filler's colours are numbers too.
  const dealt = GAME_IDS.find((id) => !games[id].transcripts && new RegExp(`\\b${id}\\b`).test(title));
  const isNumbers = games[gameId].transcripts?.styles[0].opensAnywhere;
  return dealt && isNumbers && !namesGame(title, gameId)
    ? failure('game-needs-code', { game: games[dealt].name })
    : null;
}

function readAs(page: Page, gameId: GameId, style: ListStyle, context: Context): Reading {
  const { title, moves, fault, isMisplayed, weight } = readMoveList(page, style);
  const written = { ...context.details, moves: moves.map((move) => ({ move })) };
  const boards = boardsFor(style, { ...context, title }, moves.at(0));
  const { result, played } = likeliestFit(gameId, written, boards, style.boardTitle);
  // A board is a position without any moves.
  const isWhole = fault === null || (fault.code === 'no-moves' && context.choices !== undefined);
  return {
    result: result.ok && !isWhole ? failWith(fault) : ((weight > 0 ? findObjection(title, gameId) : null) ?? result),
    title,
    isNamed: weight > 0 && namesGame(title, gameId),
    weight,
    likeness: isMisplayed ? [1, 1, weight] : [Number(fault === null), Math.sign(played), weight],
  };
}

const likelierFirst = (a: Reading, b: Reading): number =>
  a.likeness.map((value, index) => b.likeness[index] - value).find(Boolean) ?? 0;

function readingsOf(page: Page, context: Context): Reading[] {
  const readAll = (areLastResorts: boolean): Reading[] =>
    stylesOf(context.gameIds)
      .filter(({ style }) => Boolean(style.isLastResort) === areLastResorts)
      .map(({ gameId, style }) => readAs(page, gameId, style, context));
  const readings = readAll(false);
  // A board with no moves is a reading in every style, and must not hide what is wrong with moves in one of them.
  const withMoves = readings.filter(({ weight }) => weight > 0);
  if (readings.some(({ result }) => result.ok)) return withMoves.length > 0 ? withMoves : readings;
  const isBare = ({ result, title, isNamed }: Reading): boolean => result.ok && (isNamed || title.trim() === '');
  const lastResorts = readAll(true).filter(isBare);
  return lastResorts.length > 0 ? lastResorts : readings;
}

export function readBareList(text: string, context: Context): Result<AnnotatedGame> {
  if (isTooLarge(text)) return TOO_LARGE;
  const page = readPage(plainText(text), context.title ?? '');
  if (!page.ok) return page;
  const readings = readingsOf(page.value, context);
  if (readings.length === 0) return failure('game-needs-code', { game: games[context.gameIds[0]].name });

  // A title may seem to start with a move, but under a board that would be a move dropped.
  const isMove = (line: string): boolean =>
    stylesOf(context.gameIds).some(({ style }) => !style.isLastResort && scan(line, style).moves.length > 0);
  const dropped = context.choices && readings.every(({ weight }) => weight === 0) && page.value.lines.find(isMove);
  if (dropped) return failure('unreadable-move', { text: excerpt(dropped) });

  const named = readings.filter(({ isNamed }) => isNamed);
  const candidates = named.length > 0 ? named : readings;
  const found = candidates.flatMap(({ result }) => (result.ok ? [result.value] : []));
  const rival = found.find(({ gameId }) => gameId !== found[0].gameId);
  if (rival) {
    return failure('game-needs-title', { first: games[found[0].gameId].name, second: games[rival.gameId].name });
  }
  // With no legal reading, the error that helps is the one for the game that the text is most like.
  return found.length > 0 ? ok(found[0]) : candidates.toSorted(likelierFirst)[0].result;
}

/** Whether any style sees moves in a text, legal or not. */
export function hasMoves(text: string): boolean {
  if (text.trim() === '') return false;
  const page = isTooLarge(text) ? TOO_LARGE : readPage(plainText(text), '');
  if (!page.ok) return !['link-without-moves', 'number-not-moves'].includes(page.error.code);
  return stylesOf(GAME_IDS).some(({ style }) => !style.isLastResort && readMoveList(page.value, style).weight > 0);
}
