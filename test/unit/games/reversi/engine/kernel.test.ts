import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { install, loadReversiKernel, setRoot } from '../../../../../src/games/reversi/engine/kernel.ts';
import { cellOf, emptiesOf, leadOf, moveAt } from '../../../../../src/games/reversi/engine/layout.ts';
import { networkOf } from '../../../../../src/games/reversi/engine/network.ts';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { after, randomGame, rules, stateOf } from '../positions.ts';

const OUTLINES = [
  ...range(9).map((index) => ({ shape: 'hex', extent: index + 1 })),
  ...[6, 8, 10].map((extent) => ({ shape: 'square', extent })),
];

/** Any explicit board that is not over. Lopsided mixes make long runs. */
const anyState = (outline, passing) =>
  fc
    .constantFrom('XO_', 'XOOOO_', 'XOOOOOOOOOOOO_', 'XO____')
    .chain((mix) =>
      fc.tuple(
        ...geometryOf(outline).rows.map(({ length }) =>
          fc.string({ unit: fc.noBias(fc.constantFrom(...mix)), minLength: length, maxLength: length }),
        ),
      ),
    )
    .map((board) => stateOf({ board, passing }))
    .filter((state) => state.turn !== null);

const kernel = loadReversiKernel(() => {});
const rootOf = (state) => setRoot(kernel, state, networkOf(state));

/** The evaluation stands for the discs, as each of them is in some pattern. */
const described = (outline, position) => ({
  placements: range(kernel.mobilityOf(position)).map((index) => moveAt(outline, kernel.placementOf(position, index))),
  empties: kernel.emptiesOf(position),
  lead: Math.sign(kernel.scoreAsItStands(position)),
  evaluation: kernel.valueAtDepth(position, 0, 0, 1),
});

const placementsOf = (state) => rules.legalMoves(state).filter((move) => move !== 'pass');

function expectSameAs(state, found) {
  expect(found).toMatchObject({
    placements: placementsOf(state),
    empties: emptiesOf(state),
    lead: Math.sign(leadOf(state)),
  });
  expect(found).toEqual(described(state, rootOf(state)));
}

function expectSameMoves(state) {
  expectSameAs(state, described(state, rootOf(state)));
  for (const move of [...placementsOf(state).slice(0, 2), ...placementsOf(state).slice(-2)]) {
    const [next, position] = [after(state, move), kernel.play(rootOf(state), cellOf(state, move))];
    expect(kernel.isOver(position)).toBe(Number(next.turn === null));
    if (next.turn !== null) expectSameAs(next, described(state, position));
  }
}

test.each(OUTLINES)('on any $shape board of extent $extent, the kernel moves as the rules do', (outline) => {
  install(kernel, outline, networkOf(outline));
  for (const passing of ['forced', 'free']) {
    fc.assert(fc.property(anyState(outline, passing), expectSameMoves), { numRuns: 6 });
  }
});

test('the longest runs there can be are seen from both ends', () => {
  install(kernel, OUTLINES[8], networkOf(OUTLINES[8]));
  for (const middle of [`X${'O'.repeat(17)}_`, `_${'O'.repeat(17)}X`]) {
    const board = geometryOf(OUTLINES[8]).rows.map(({ length }) => (length === 19 ? middle : '_'.repeat(length)));
    const state = stateOf({ board });
    expect(rules.legalMoves(state)).toHaveLength(2);
    expectSameMoves(state);
  }
});

test.each([{ radius: 5, passing: 'forced' }, { size: 8 }, { size: 10 }])('it follows a whole game of %j', (choices) => {
  const states = randomGame(choices, 1);
  install(kernel, states[0], networkOf(states[0]));
  let position = rootOf(states[0]);
  const found = states.slice(1).map((state, ply) => {
    const placed = state.cells.findIndex((owner, cell) => owner !== null && states[ply].cells[cell] === null);
    position = kernel.play(position, cellOf(state, moveAt(state, placed)));
    return described(state, position);
  });
  for (const [ply, each] of found.entries()) expectSameAs(states[ply + 1], each);
});
