import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import compiled from '../../../../../src/games/connect4/engine/kernel/compiled/wasm.json' with { type: 'json' };
import { loadKernel } from '../../../../../src/games/search/load-kernel.ts';
import { evaluationOf } from '../../../../../src/games/connect4/engine/evaluation.ts';
import fitted from '../../../../../src/games/connect4/engine/fitted.generated.json' with { type: 'json' };
import { Position } from '../../../../../src/games/connect4/engine/position.ts';
import { Connect4Board } from '../../../../../src/games/connect4/engine/search-board.ts';
import { connect4 } from '../../../../../src/games/connect4/index.ts';
import { COLUMN_NAMES, linesThrough } from '../../../../../src/games/connect4/rules.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { played, playOut } from '../../../helpers.ts';
import { carefulLine, legalMoves, mirror, stateAfter, winningMoves } from '../positions.ts';

/** Whole games, of any length up to a full board. */
const games = fc.tuple(fc.nat(38), fc.nat()).map(([length, seed]) => {
  const { steps, state } = played(connect4, {}, carefulLine(length, seed));
  return [...steps, ...playOut(connect4, state, new Random(seed))];
});
const lines = fc.tuple(fc.nat(36), fc.nat()).map(([length, seed]) => carefulLine(length, seed));

const kernel = loadKernel(compiled, () => {});

const names = (columns) => [...columns].map((column) => COLUMN_NAMES[column]).sort();

describe('a Position', () => {
  it('follows the rules through a game', () => {
    fc.assert(
      fc.property(games, (steps) => {
        let position = Position.EMPTY;
        for (const { move, seat, state } of steps) {
          expect(names(position.wins()).includes(move)).toBe(state.winner === seat);
          position = position.after(COLUMN_NAMES.indexOf(move));
          if (state.turn === null) return;
          expect(Position.of(state)).toEqual(position);
          expect(names(position.columns())).toEqual(legalMoves(state));
          expect(names(position.wins())).toEqual(winningMoves(state));
          expect(names(position.blocks())).toEqual(winningMoves({ ...state, turn: seat }));
          expect(position.safeColumns()).toEqual(
            position.columns().filter((column) => position.after(column).wins().length === 0),
          );
          const dangers = range(42).filter(
            (cell) => state.cells[cell] === null && linesThrough(state.cells, cell, seat).length > 0,
          );
          const threats = kernel.threatsOf(position.own ^ position.filled, position.filled);
          expect(threats.toString(2).replaceAll('0', '')).toHaveLength(dangers.length);
        }
      }),
    );
  });

  it('shares its key with its mirror image alone', () => {
    const boardsByKey = new Map();
    for (const number of range(7 ** 4)) {
      const line = [...number.toString(7).padStart(4, '0')].map((digit) => COLUMN_NAMES[digit]).join('');
      const [board] = [line, mirror(line)].map((moves) => String(stateAfter(moves).cells)).sort();
      const key = Position.after(line).key();
      expect(Position.after(mirror(line)).key()).toBe(key);
      expect(boardsByKey.get(key) ?? board).toBe(board);
      boardsByKey.set(key, board);
    }
  });
});

describe('the board of the depth-limited search', () => {
  const evaluation = evaluationOf(fitted.weights);
  const boardOf = (state) => new Connect4Board(state, evaluation);
  const summaryOf = (board) => [board.turn(), board.evaluate(), board.hashLow(), board.hashHigh()];

  it('follows the rules through a game, and back', () => {
    fc.assert(
      fc.property(games, (steps) => {
        const board = boardOf(stateAfter(''));
        const moves = new Int16Array(7);
        for (const { move, state } of steps) {
          board.make(COLUMN_NAMES.indexOf(move));
          expect(board.isOver()).toBe(state.turn === null);
          if (state.turn === null) break;
          expect(names(moves.subarray(0, board.listMoves(moves, 0)))).toEqual(legalMoves(state));
          expect(summaryOf(board)).toEqual(summaryOf(boardOf(state)));
        }
        for (const { state } of steps.slice(0, -1).reverse()) {
          board.unmake();
          expect([board.isOver(), ...summaryOf(board)]).toEqual([false, ...summaryOf(boardOf(state))]);
        }
      }),
    );
  });

  it('values mirror images alike', () => {
    fc.assert(
      fc.property(lines, (line) => {
        expect(boardOf(stateAfter(mirror(line))).evaluate()).toBe(boardOf(stateAfter(line)).evaluate());
      }),
    );
  });
});
