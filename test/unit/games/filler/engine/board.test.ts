import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mix, Random } from '../../../../../src/base/random.ts';
import { Board } from '../../../../../src/games/filler/engine/board.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { capturesOf, reachOf } from '../../../../../src/games/filler/state.ts';
import { Deadline, OutOfTime } from '../../../../../src/games/search/deadline.ts';
import { played } from '../../../helpers.ts';
import { anyChoices, anySeed, randomGame } from '../boards.ts';

const [board, fresh] = [new Board(), new Board()];

/** All that a board tells of its position. */
const factsOf = (each) => ({
  turn: each.turn(),
  hauls: Object.fromEntries(each.legalMoves().map((move) => [move, each.haul(move)])),
  contested: each.contestedCount(),
  margin: each.sweptMargin(),
  estimate: each.evaluate(),
});

function factsByRules(state) {
  const { turn, scores } = state;
  const [own, other] = [turn, 1 - turn].map((seat) => new Set(reachOf(state, seat)));
  const hauls = filler.rules.legalMoves(state).map((move) => [move, capturesOf(state, turn, Number(move)).length]);
  return {
    turn,
    hauls: Object.fromEntries(hauls),
    contested: own.intersection(other).size,
    margin: scores[turn] + own.size - scores[1 - turn] - other.size,
    estimate: fresh.setUp(state).evaluate(),
  };
}

it('the kernel follows the rules through whole games, from any point, re-deals included', () => {
  fc.assert(
    fc.property(anyChoices, anySeed, fc.nat(20), (choices, seed, skipped) => {
      const { steps, states } = randomGame(choices, seed);
      const first = skipped % steps.length;
      board.setUp(states[first]);
      for (let index = first; index < steps.length; index++) {
        const [state, { move, effects }] = [states[index], steps[index]];
        expect(factsOf(board)).toEqual(factsByRules(state));
        expect(board.wouldRedeal(Number(move))).toBe(effects.fired.some(({ kind }) => /bomb|shuffle/.test(kind)));
        board.make(Number(move), mix(state.chance, Number(move)));
        expect(board.isOver()).toBe(index === steps.length - 1);
      }

      const { scores } = states.at(-1);
      expect(board.sweptMargin()).toBe(scores[board.turn()] - scores[1 - board.turn()]);
      while (board.ply > 0) board.unmake();
      expect(factsOf(board)).toEqual(factsByRules(states[first]));
    }),
    { numRuns: 60 },
  );
});

it('a search that is stopped leaves the position as it was, on the widest board too', () => {
  const { state } = played(filler, { columns: 16, rows: 16, withPowerUps: true });
  const search = board.setUp(state).fullSearch({ random: new Random(0), deadline: Deadline.afterNodes(5000) });
  expect(() => search.valueOf(board.legalMoves()[0], 30)).toThrow(OutOfTime);
  expect(factsOf(board)).toEqual(factsByRules(state));
});
