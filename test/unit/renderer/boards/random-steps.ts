import { Random } from '../../../../src/base/random.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { playMove } from '../../../../src/games/play.ts';
import { played } from '../../helpers.ts';

/** Each move of a random game, with the state before it. */
export function* randomSteps(game, choices, seed) {
  const random = new Random(seed);
  for (let before = played(game, choices).state; before.turn !== null;) {
    const step = unwrap(playMove(game, before, random.pick(game.rules.legalMoves(before))));
    yield { before, step };
    before = step.state;
  }
}
