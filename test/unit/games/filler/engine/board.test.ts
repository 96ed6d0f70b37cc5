import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '../../../../../src/games/filler/engine/board.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { mix } from '../../../../../src/base/random.ts';
import { anyChoices, anySeed, randomGame } from '../boards.ts';

/** All that a board knows, with no colour for a claimed cell. */
function factsOf(board) {
  const { layers, redeal: _, ...position } = board.position;
  const colours = layers.map((layer) => layer.map((bits, word) => bits & position.unclaimed[word]));
  return JSON.stringify({ ...position, colours });
}

it('the fast board follows the rules through whole games, from any point, re-deals included', () => {
  fc.assert(
    fc.property(anyChoices, anySeed, fc.nat(20), (choices, seed, skipped) => {
      const { steps, states } = randomGame(choices, seed);
      const first = skipped % steps.length;
      const board = new Board(states[first]);
      for (let index = first; index < steps.length; index++) {
        const [state, { move, effects }] = [states[index], steps[index]];
        expect(factsOf(board)).toBe(factsOf(new Board(state)));
        expect(board.legalMoves().map(String).sort()).toEqual(filler.rules.legalMoves(state));
        expect(board.wouldRedeal(Number(move))).toBe(effects.fired.some(({ kind }) => /bomb|shuffle/.test(kind)));
        board.sample = mix(state.chance, Number(move));
        board.make(Number(move));
        expect(board.isOver()).toBe(index === steps.length - 1);
      }

      const { scores } = states.at(-1);
      const { turn } = board.position;
      expect(board.sweptMargin()).toBe(scores[turn] - scores[1 - turn]);
      while (board.ply > 0) board.unmake();
      expect(factsOf(board)).toBe(factsOf(new Board(states[first])));
    }),
    { numRuns: 80 },
  );
});
