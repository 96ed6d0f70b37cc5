import { drawCarefulLine } from '../../../../build/generators/connect4/careful-line.ts';
import { connect4 } from '../../../../src/games/connect4/index.ts';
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

export const carefulLine = (length, seed) => drawCarefulLine(length, new Random(seed));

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
