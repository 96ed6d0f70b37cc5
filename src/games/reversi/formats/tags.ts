// The PGN headers that say what a game of Reversi starts from.
import { failure, ok, type Result } from '../../../base/result.ts';
import type { Choices } from '../../game.ts';
import type { Tags } from '../../transcript.ts';
import { notation } from '../notation.ts';
import { rules } from '../rules.ts';
import { DEFAULTS, type ReversiSetup, SQUARE_SIZES } from '../setup.ts';
import { startFrom } from './board-string.ts';

/** As Edax writes it: the rows from the last to the first, with p for Black, P for White and a count of empty cells. */
const FEN = /^([pP\d/]{1,120}) ([bw])\b/;

function readFen(fen: string): Result<Choices> {
  const [, written = '', side] = FEN.exec(fen.trim()) ?? [];
  const spelt = written.replaceAll(/10|\d/g, (count) => '_'.repeat(Number(count)));
  const rows = spelt.replaceAll('p', 'X').replaceAll('P', 'O').split('/').reverse();
  const isSquare = SQUARE_SIZES.some((size) => rows.length === size && rows.every((row) => row.length === size));
  return isSquare ? ok(startFrom(rows.join(''), side === 'b' ? 0 : 1)) : failure('fen-not-supported');
}

function writeFen(board: readonly string[], turn = 0): string {
  const rows = board.toReversed().join('/').replaceAll('X', 'p').replaceAll('O', 'P');
  return `${rows.replaceAll(/_+/g, ({ length }) => String(length))} ${'bw'[turn]} - - 0 1`;
}

export function readTags(tags: Tags): Result<Choices> | null {
  const [fen, size, radius, passing] = ['fen', 'size', 'radius', 'passing'].map((name) => tags.get(name));
  const rule = passing ? { passing: passing.toLowerCase() } : {};
  if (fen !== undefined) {
    const start = readFen(fen);
    return start.ok ? ok({ ...start.value, ...rule }) : start;
  }
  // Other games have sizes too.
  if (tags.get('game') !== 'reversi') return null;
  if (radius) return ok({ radius: Number(radius), ...rule });
  return size ? ok({ size: parseInt(size, 10), ...rule }) : null;
}

export function writeTags(setup: ReversiSetup): Tags | null {
  const board = setup.headStart ? notation.diagram(rules.start(setup)).board : setup.board;
  if (setup.shape === 'hex' && board) return null;
  const tags = new Map([setup.shape === 'hex' ? ['Radius', String(setup.radius)] : ['Size', String(setup.size)]]);
  if (setup.passing !== DEFAULTS[setup.shape].passing) tags.set('Passing', setup.passing);
  if (board) tags.set('FEN', writeFen(board, setup.turn));
  return tags;
}
