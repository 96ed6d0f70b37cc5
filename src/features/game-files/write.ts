// Games as other programs read them. Whatever is written here is read back the same.
import { headStartOf } from '../../games/head-start.ts';
import { games } from '../../games/registry.ts';
import type { Winner } from '../../games/seats.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { formatCode, type SharedGame } from '../sharing/codes.ts';
import type { GameTree } from '../studies/game-tree.ts';
import { escapeComment } from './movetext.ts';

const LINE_LENGTH = 79;
const RESULTS: Readonly<Record<Winner, string>> = { 0: '1-0', 1: '0-1', draw: '1/2-1/2' };

/** The moves alone, such as "f5d6c3" or "4453". Where they would not say enough, the game's code. */
export const writeMoves = (game: SharedGame): string =>
  games[game.gameId].transcripts?.writeMoves(game.setup, game.moves) ?? formatCode(game);

/** The last position as a board string, or null on a board that has none. */
export const writeBoard = ({ gameId, setup, moves }: SharedGame): string | null =>
  games[gameId].transcripts?.writeBoard?.(setup, moves) ?? null;

/** Each move is followed by its alternatives in brackets, and then by the rest of its own line. */
function tokensOf({ comment, nodes }: GameTree): string[] {
  const firstMoves: number[] = [];
  const replies = nodes.map((): number[] => []);
  const path = [firstMoves];
  for (const [index, { ply }] of nodes.entries()) {
    path[ply - 1].push(index);
    path[ply] = replies[index];
  }

  const tokens = comment ? [`{${escapeComment(comment)}}`] : [];
  // A bracket, or the moves that can be played in one position.
  const waiting: (string | number[])[] = [firstMoves];
  let followsMove = false;
  for (let next; (next = waiting.pop());) {
    if (typeof next === 'string') {
      tokens.push(next);
      followsMove = false;
    } else if (next.length > 0) {
      const [main, ...alternatives] = next;
      const { ply, move, glyphs = '', comment: words } = nodes[main];
      const number = `${Math.ceil(ply / 2)}${ply % 2 === 1 ? '.' : '...'} `;
      tokens.push(
        `${ply % 2 === 1 || !followsMove ? number : ''}${move}${glyphs.replace(/^\$/, ' $')}`,
        ...(words ? [`{${escapeComment(words)}}`] : []),
      );
      followsMove = !words;
      waiting.push(replies[main], ...alternatives.toReversed().flatMap((index) => [')', [index], '(']));
    }
  }
  return tokens;
}

function wrapped(tokens: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const token of tokens) {
    const gap = line === '' || line.endsWith('(') || token === ')' ? '' : ' ';
    if (line !== '' && line.length + gap.length + token.length > LINE_LENGTH) {
      lines.push(line);
      line = token;
    } else line += gap + token;
  }
  return [...lines, line].join('\n');
}

export function writePgn(annotated: AnnotatedGame): string {
  const { gameId, setup, tree, names, event, date, winner, startPly } = annotated;
  const game = games[gameId];
  const result = winner === null ? '*' : RESULTS[winner];
  const [first, second] = names.map((name) => name ?? '?');
  const [year = '????', month = '??', day = '??'] = date?.split('-') ?? [];
  const boardTags = game.transcripts?.writeTags(setup);
  // Tags can show other programs the board, but only a code says that it came of a head start.
  const needsCode = !boardTags || headStartOf(setup) !== undefined;
  // The standard's seven come first. A kept Site, Round or Date takes its place among them.
  const tags = new Map([
    ['Event', event ?? '?'],
    ['Site', '?'],
    ['Date', `${year}.${month}.${day}`],
    ['Round', '?'],
    ['White', game.sideNames ? second : first],
    ['Black', game.sideNames ? first : second],
    ['Result', result],
    ...(annotated.tags ?? []),
    ...(game.sideNames ? [] : Object.entries({ First: first, Second: second })),
    ['Game', gameId],
    ...(boardTags ?? []),
    ...(needsCode ? [['Start', formatCode({ gameId, setup, moves: [] })] as const] : []),
    ...(startPly > 0 ? [['Given', String(startPly)] as const] : []),
  ]);
  const headers = Array.from(
    tags,
    ([name, value]) => `[${name} "${value.replaceAll(/["\\]/g, '\\$&').replaceAll(/\s/g, ' ')}"]\n`,
  );
  return `${headers.join('')}\n${wrapped([...tokensOf(tree), result])}\n`;
}
