import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flood } from '../../../../src/games/filler/grid.ts';
import { filler } from '../../../../src/games/filler/index.ts';
import { clashingCells } from '../../../../src/games/filler/written-board.ts';
import { visibleState } from '../../../../src/games/play.ts';
import { SEATS } from '../../../../src/games/seats.ts';
import { played } from '../../helpers.ts';
import { anyChoices, anySeed, at, MIDGAME, randomGame } from './boards.ts';

const inEveryGame = (check) =>
  fc.assert(
    fc.property(anyChoices, anySeed, (choices, seed) => void check(randomGame(choices, seed), choices)),
    { numRuns: 25 },
  );

describe('in any game of Filler', () => {
  it('the end comes within six moves of each capture, and the higher score wins', () => {
    inEveryGame(({ steps, states }) => {
      const captures = steps.filter(({ effects }) => effects.captured.length > 0).length;
      expect(steps.length).toBeLessThanOrEqual(6 * (captures + 1));
      const { scores, winner } = states.at(-1);
      expect(winner).toBe([1, 'draw', 0][1 + Math.sign(scores[0] - scores[1])]);
    });
  });

  it('a blob stays in one piece and one colour', () => {
    inEveryGame(({ states }) => {
      for (const state of states) {
        for (const seat of SEATS) {
          const blob = state.blobs[seat];
          expect(flood(state, [blob[0]], (cell) => state.owners[cell] === seat)).toHaveLength(blob.length);
          expect(state.owners.filter((owner) => owner === seat)).toHaveLength(blob.length);
          expect(new Set(blob.map((cell) => state.colours[cell])).size).toBe(1);
        }
      }
    });
  });

  it('no unclaimed cell matches a neighbour', () => {
    inEveryGame(({ states }) => expect(states.flatMap(clashingCells)).toEqual([]));
  });

  it('the same seed and moves give the same game', () => {
    inEveryGame(({ steps, states }, choices) => {
      const moves = steps.map(({ move }) => move);
      expect(played(filler, choices, moves).state).toEqual(states.at(-1));
    });
  });
});

describe('the seed', () => {
  const gameFrom = (seed, moves) =>
    played(filler, { seed, board: MIDGAME, powerUps: [at(2, 0, 'shuffle')], underway: { turn: 0 } }, moves).state;

  it('decides a re-deal', () => {
    expect(gameFrom(1, ['3']).colours).not.toEqual(gameFrom(2, ['3']).colours);
  });

  it('leaves no trace in what players see before that', () => {
    expect(visibleState(filler, gameFrom(1, ['4', '5']))).toEqual(visibleState(filler, gameFrom(2, ['4', '5'])));
  });
});
