import { filler } from '../../../../../src/games/filler/index.ts';
import { playMove } from '../../../../../src/games/play.ts';
import { unwrap } from '../../../../../src/base/result.ts';

/** Plain minimax on the rules, with no pruning. Gives the mover's final margin after each legal move. */
export function exactValues(start) {
  const gains = new Map();

  /** What seat 0's lead grows by from `state` to the end. */
  function gainFrom(state) {
    if (state.turn === null) return 0;
    const key = JSON.stringify([state.colours, state.owners, state.isRestricted, state.idleMoves, state.turn]);
    if (!gains.has(key)) {
      const options = filler.rules.legalMoves(state).map((move) => leadAfter(state, move) - leadOf(state));
      gains.set(key, state.turn === 0 ? Math.max(...options) : Math.min(...options));
    }
    return gains.get(key);
  }

  function leadAfter(state, move) {
    const next = unwrap(playMove(filler, state, move)).state;
    return leadOf(next) + gainFrom(next);
  }

  const marginAfter = (move) => (start.turn === 0 ? leadAfter(start, move) : 0 - leadAfter(start, move));
  return Object.fromEntries(filler.rules.legalMoves(start).map((move) => [move, marginAfter(move)]));
}

const leadOf = ({ scores }) => scores[0] - scores[1];
