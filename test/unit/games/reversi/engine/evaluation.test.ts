import { expect, test } from 'vitest';
import { install, loadReversiKernel, setRoot } from '../../../../../src/games/reversi/engine/kernel.ts';
import { playableCells } from '../../../../../src/games/reversi/engine/layout.ts';
import { networkOf, STAGES, UNITS } from '../../../../../src/games/reversi/engine/network.ts';
import { boardName, patternsOf } from '../../../../../src/games/reversi/engine/patterns.ts';
import fits from '../../../../../src/games/reversi/engine/weights.generated.json';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { endgame, stateOf } from '../positions.ts';

const BOARDS = [...[2, 3, 4, 5, 6, 7, 8, 9].map((radius) => ({ radius })), ...[6, 8, 10].map((size) => ({ size }))];

const kernel = loadReversiKernel(() => {});
const estimate = (state) => kernel.valueAtDepth(setRoot(kernel, state, networkOf(state)), 0, 0, 1);

test.each(BOARDS)(
  '%j has a weight for each parameter, a rising curve for each stage, and no cell unseen',
  (choices) => {
    const state = stateOf(choices);
    const { inputs, slopes } = networkOf(state);
    expect(atob(fits[boardName(state)].weights)).toHaveLength(UNITS * inputs.parameters);
    expect(slopes.filter((slope) => slope > 0)).toHaveLength(STAGES);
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
    install(kernel, state, networkOf(state));
    const value = estimate(state);
    expect(value).not.toBe(0);
    expect(estimate({ ...state, cells: mirrored })).toBe(value);
    expect(estimate({ ...state, cells: state.cells.toReversed() })).toBe(value);
    expect(estimate({ ...state, cells: swapped, turn: 1 - state.turn, scores: state.scores.toReversed() })).toBe(value);
  },
);
