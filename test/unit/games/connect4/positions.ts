import { Position } from '../../../../src/games/connect4/engine/position.ts';
import { connect4 } from '../../../../src/games/connect4/index.ts';
import { COLUMN_NAMES } from '../../../../src/games/connect4/rules.ts';
import { playMove } from '../../../../src/games/play.ts';
import { Random } from '../../../../src/base/random.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { played } from '../../helpers.ts';

/** The state after a line of moves such as "4453". */
export const stateAfter = (line) => played(connect4, {}, line).state;

export const mirror = (line) => line.replace(/\d/g, (move) => 8 - move);
export const play = (state, move) => unwrap(playMove(connect4, state, move)).state;
export const legalMoves = (state) => connect4.rules.legalMoves(state);
export const winningMoves = (state) => legalMoves(state).filter((move) => play(state, move).winner === state.turn);

/** A line of `length` random moves, none of which lets the other side win at once. */
export function carefulLine(length, seed) {
  const random = new Random(seed);
  let [line, position] = ['', Position.EMPTY];
  while (line.length < length) {
    const safe = position.safeColumns();
    const column = safe.length > 0 ? random.pick(safe) : null;
    [line, position] = column === null ? ['', Position.EMPTY] : [line + COLUMN_NAMES[column], position.after(column)];
  }
  return line;
}

const scores = new Map();

/** The score of a move by plain minimax over the rules. */
export function minimaxOfMove(state, move) {
  const next = play(state, move);
  if (next.winner === 'draw') return 0;
  if (next.winner !== null) return 22 - next.cells.filter((owner) => owner === next.winner).length;
  return 0 - minimax(next);
}

export function minimax(state) {
  const key = state.cells.join();
  if (!scores.has(key)) scores.set(key, Math.max(...legalMoves(state).map((move) => minimaxOfMove(state, move))));
  return scores.get(key);
}
