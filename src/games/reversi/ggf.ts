// The Generic Game Format of Othello servers and programs: (;GM[Othello]BO[8 ... *]B[f5//0.1]W[d6];)
import { excerpt, message } from '../../base/message.ts';
import type { Choices } from '../game.ts';
import { inRows } from '../../base/arrays.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import type { WrittenMove } from '../transcript.ts';
import { notation } from './notation.ts';
import { PASS, rules } from './rules.ts';
import { SQUARE_SIZES } from './setup.ts';

const OPENING = /\(;(?=[a-z]{2}\[)/;
const PROPERTY = /([a-z]{1,8})\[([^\]]*)\]/gy;
const CELLS: Readonly<Record<string, string>> = { '-': '_', '*': 'X', x: 'X', o: 'O' };

/** The BO property, without its spaces: the size, each cell, and the side to move. */
function readStart(written: string): Result<Choices> {
  const [, digits, cells = '', side] = /^(\d+)([-*xo]+)([*xo])$/.exec(written) ?? [];
  const size = SQUARE_SIZES.find((each) => each === Number(digits));
  if (!size || cells.length !== size * size) return failure('ggf-unknown-board');
  const symbols = Array.from(cells, (cell) => CELLS[cell]);
  const board = inRows(symbols, size).map((row) => row.join(''));
  const turn = side === 'o' ? 1 : 0;
  const usual = notation.diagram(rules.start({ shape: 'square', size, passing: 'forced' })).board;
  return ok(turn === 0 && board.join() === usual.join() ? { size } : { size, board, turn });
}

/** A move may be followed by its value and its time, each after a slash. */
function readMove([, side, value]: RegExpExecArray): WrittenMove {
  const [move] = value.split('/', 1);
  return { move: /^(pass|pa|ps|--)$/.test(move) ? PASS : move, seat: side === 'b' ? 0 : 1 };
}

export function readGgf(text: string): Result<{ choices: Choices; moves: WrittenMove[] }> | null {
  // Spaces mean nothing in what is read here, and a mail program may have broken a line anywhere.
  const [, record, another] = text.replaceAll(/\s/g, '').split(OPENING, 3);
  if (record === undefined) return null;
  if (another !== undefined) return failure('several-games');

  const properties = [...record.matchAll(PROPERTY)];
  const valueOf = (name: string): string | undefined => properties.find(([, key]) => key === name)?.[2];
  const moves = properties.filter(([, key]) => key === 'b' || key === 'w').map(readMove);
  const rest = record.slice(properties.reduce((length, [whole]) => length + whole.length, 0));
  if (!/^;?\)/.test(rest)) return failure('at-move', { number: moves.length + 1, problem: message('ggf-damaged') });

  const [game = 'othello', type = '8', start] = ['gm', 'ty', 'bo'].map(valueOf);
  if (game !== 'othello' && game !== 'reversi') return failure('ggf-other-game', { text: excerpt(game) });
  if (type.includes('a')) return failure('ggf-anti-othello');
  const choices = start === undefined ? ok({ size: Number(/\d+/.exec(type)?.[0] ?? 8) }) : readStart(start);
  return choices.ok ? ok({ choices: choices.value, moves }) : choices;
}
