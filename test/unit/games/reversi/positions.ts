import { Random } from '../../../../src/base/random.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { isNeverPlayable } from '../../../../src/games/reversi/geometry.ts';
import { reversi } from '../../../../src/games/reversi/index.ts';
import { played } from '../../helpers.ts';

export const { rules, notation } = reversi;

export const stateOf = (choices, moves = '') => played(reversi, choices, moves.split(' ').filter(Boolean)).state;
export const after = (state, move) => unwrap(rules.apply(state, state.turn, move)).state;

/** An explicit square board: `rows` in its top left corner, and the rest empty. */
export function square(rows, choices = {}, size = 6) {
  const board = Array.from({ length: size }, (_, row) => (rows[row] ?? '').padEnd(size, '_'));
  return stateOf({ board, ...choices });
}

const emptiesOf = (state) =>
  state.cells.filter((owner, cell) => owner === null && !isNeverPlayable(state, cell)).length;

/** The positions of a game of random placements that still have a side to move. */
export function randomGame(choices, seed) {
  const random = new Random(seed);
  const states = [];
  for (let state = stateOf(choices); state.turn !== null;) {
    states.push(state);
    const placements = rules.legalMoves(state).filter((move) => move !== 'pass');
    state = after(state, placements.length > 0 ? random.pick(placements) : 'pass');
  }
  return states;
}

/** The first position of a random game with at most so many cells left, or its last. */
export function endgame(choices, seed, empties) {
  const states = randomGame(choices, seed);
  return states.find((state) => emptiesOf(state) <= empties) ?? states.at(-1);
}

/** Plain minimax on the rules: `seat`'s final score. It remembers positions, and prunes nothing. */
export function minimax(state, seat, known = new Map()) {
  if (state.turn === null) {
    const lead = state.scores[seat] - state.scores[1 - seat];
    return lead + (state.shape === 'square' ? Math.sign(lead) * emptiesOf(state) : 0);
  }
  const key = `${state.turn} ${state.passesInARow} ${state.cells.join()}`;
  if (!known.has(key)) {
    const scores = rules.legalMoves(state).map((move) => minimax(after(state, move), seat, known));
    known.set(key, state.turn === seat ? Math.max(...scores) : Math.min(...scores));
  }
  return known.get(key);
}
