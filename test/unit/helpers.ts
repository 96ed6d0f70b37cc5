import { playMove, replay } from '../../src/games/play.ts';
import { unwrap } from '../../src/base/result.ts';
import { validate } from '../../src/base/validate.ts';

export const setupOf = (game, choices = {}) => unwrap(validate(game.setupSchema, choices));

/** The game played from `choices` through `moves`. */
export const played = (game, choices, moves = []) => unwrap(replay(game, setupOf(game, choices), [...moves]));

/** Each step of a game of random moves from `start` to its end. */
export function playOut(game, start, random) {
  const steps = [];
  for (let state = start; state.turn !== null; state = steps.at(-1).state) {
    steps.push(unwrap(playMove(game, state, random.pick(game.rules.legalMoves(state)))));
  }
  return steps;
}

export { deadlineAfter } from '../../build/generators/deadline-after.ts';
