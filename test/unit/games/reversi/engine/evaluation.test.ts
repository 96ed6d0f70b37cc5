import { expect, test } from 'vitest';
import { Board } from '../../../../../src/games/reversi/engine/board.ts';
import { Evaluator } from '../../../../../src/games/reversi/engine/evaluation.ts';
import { legalSpots, playableCells } from '../../../../../src/games/reversi/engine/layout.ts';
import { modelOf } from '../../../../../src/games/reversi/engine/model.ts';
import { loadOthelloKernel } from '../../../../../src/games/reversi/engine/othello-kernel.ts';
import { positionOf } from '../../../../../src/games/reversi/engine/othello-searches.ts';
import { boardName, patternsOf } from '../../../../../src/games/reversi/engine/patterns.ts';
import fits from '../../../../../src/games/reversi/engine/weights.generated.json';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { after, endgame, randomGame, rules, stateOf } from '../positions.ts';

const BOARDS = [...[2, 3, 4, 5, 6, 7, 8, 9].map((radius) => ({ radius })), ...[6, 8, 10].map((size) => ({ size }))];

const estimate = (state) => new Evaluator(new Board(state), modelOf(state)).estimate();

test.each(BOARDS)(
  '%j has a weight for each parameter, a rising curve for each stage, and no cell unseen',
  (choices) => {
    const state = stateOf(choices);
    const { features, slopes } = modelOf(state);
    expect(atob(fits[boardName(state)].weights)).toHaveLength(features.stages * features.parameters);
    expect(slopes.filter((slope) => slope > 0)).toHaveLength(features.stages);
    expect(new Set(patternsOf(state).flatMap(({ images }) => images.flat()))).toEqual(new Set(playableCells(state)));
  },
);

test.each([{ radius: 4 }, { radius: 5 }, { size: 8 }, { size: 10 }])(
  '%j is valued alike in a mirror, and with colours swapped',
  (choices) => {
    const state = endgame(choices, 2, 25);
    const { places } = geometryOf(state);
    const mirrored = places.map(({ q, r }) => state.cells[places.findIndex((other) => other.q === r && other.r === q)]);
    const swapped = state.cells.map((owner) => (owner === null ? null : 1 - owner));
    const value = estimate(state);
    expect(value).not.toBe(0);
    expect(estimate({ ...state, cells: mirrored })).toBe(value);
    expect(estimate({ ...state, cells: state.cells.toReversed() })).toBe(value);
    expect(estimate({ ...state, cells: swapped, turn: 1 - state.turn, scores: state.scores.toReversed() })).toBe(value);
  },
);

test('an evaluator that follows a search agrees with a new one', () => {
  const state = endgame({ size: 8 }, 4, 30);
  const board = new Board(state);
  const evaluator = new Evaluator(board, modelOf(state));
  for (const [index, spot] of legalSpots(state).entries()) {
    board.make(spot);
    expect(evaluator.estimate()).toBe(estimate(after(state, rules.legalMoves(state)[index])));
    board.unmake();
  }
});

test('the kernel gives the same estimates, at every stage of a game', () => {
  const kernel = loadOthelloKernel(() => {});
  const states = [1, 2, 3].flatMap((seed) => randomGame({ size: 8 }, seed));
  expect(states.map((state) => kernel.valueAtDepth(...positionOf(state), 0, 0, 1))).toEqual(states.map(estimate));
});
