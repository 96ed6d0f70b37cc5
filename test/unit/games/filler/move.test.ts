import { describe, expect, it } from 'vitest';
import { filler } from '../../../../src/games/filler/index.ts';
import { POWER_UPS } from '../../../../src/games/filler/pieces.ts';
import { playMove } from '../../../../src/games/play.ts';
import { played } from '../../helpers.ts';
import { at, MIDGAME, underway } from './boards.ts';
import { say } from '../../../words.ts';

const GREEN_CELLS = [
  [2, 0],
  [3, 1],
  [4, 2],
];
const { legalMoves } = filler.rules;

/** Captures the three green cells, which hold `kinds`. */
function capture(kinds, laterMoves = []) {
  const powerUps = kinds.map((kind, index) => at(...GREEN_CELLS[index], kind));
  const { steps, state } = underway(MIDGAME, powerUps, ['3', ...laterMoves]);
  return { state, effects: steps[0].effects };
}

const plain = capture([]).state;
const keepsOtherColours = ({ colours }) =>
  plain.colours.every((colour, cell) => plain.owners[cell] !== null || colours[cell] === colour);

describe('a move', () => {
  it('captures the touching cells of its colour, at a point each', () => {
    expect(capture([]).effects).toMatchObject({ captured: [12, 19, 26], points: 3, fired: [] });
    expect(plain).toMatchObject({ scores: [6, 7], turn: 1 });
    expect(plain.blobs[0].map((cell) => plain.colours[cell])).toEqual([3, 3, 3, 3, 3, 3]);
  });

  it('may capture nothing', () => {
    expect(underway(MIDGAME, [], ['6']).state).toMatchObject({ scores: [3, 7], turn: 1, idleMoves: 1 });
  });

  it.each([
    ['1', 'Red is already your colour.'],
    ['2', "Yellow is your opponent's colour."],
    ['7', '"7" is not a colour; use 1 to 6.'],
  ])('cannot be %s', (move, error) => {
    expect(say(playMove(filler, underway(MIDGAME).state, move).error)).toBe(error);
  });
});

describe('+1', () => {
  it('adds a point for each', () => {
    expect(capture(['plus']).state.scores).toEqual([7, 7]);
    expect(capture(['plus', 'plus']).state.scores).toEqual([8, 7]);
  });
});

describe('×2', () => {
  it('doubles the move, once however many are captured', () => {
    expect(capture(['double']).effects.points).toBe(6);
    expect(capture(['double', 'double']).effects.points).toBe(6);
  });
});

describe('a bomb', () => {
  it("takes the opponent's five newest cells, and a point for each", () => {
    const { state } = capture(['bomb']);
    expect(state.blobs[1]).toEqual([5, 4]);
    expect(state.scores).toEqual([6, 2]);
    expect([11, 3, 10, 2, 9].map((cell) => state.owners[cell])).toEqual([null, null, null, null, null]);
  });

  it('fires once when two are captured', () => {
    expect(capture(['bomb', 'bomb']).state.blobs[1]).toEqual([5, 4]);
  });

  it('counts the later in reading order as the newer, of cells captured together', () => {
    const { steps } = underway(MIDGAME, [at(2, 0, 'bomb')], ['4', '6', '5', '4', '6', '3'], 1);
    const gained = steps.filter(({ seat }) => seat === 1).map(({ effects }) => effects.captured);
    expect(gained.flat().length).toBeGreaterThan(5);
    expect(gained[0]).toEqual([8, 16]);
    expect(steps.at(-1).effects.bombed).toEqual(gained.flat().slice(-5));
  });

  it('never takes a home', () => {
    const { steps } = underway(['3422', '1345'], [at(0, 0, 'bomb')], ['3']);
    expect(steps[0].effects.bombed).toEqual([2]);
    expect(steps[0].state.scores).toEqual([3, 1]);
  });
});

describe('a shuffle', () => {
  it('deals the unclaimed cells again, and leaves blobs and power-ups where they are', () => {
    const { state } = underway(MIDGAME, [at(2, 0, 'shuffle'), at(3, 4, 'plus')], ['3']);
    expect(keepsOtherColours(state)).toBe(false);
    expect(state.owners).toEqual(plain.owners);
    expect(state.powerUps[22]).toBe('plus');
    expect(state.blobs.map((blob) => [...new Set(blob.map((cell) => state.colours[cell]))])).toEqual([[3], [2]]);
  });
});

describe('a remove', () => {
  it('takes the two best options, the lower colour first among equals, for one turn', () => {
    const { state } = capture(['remove']);
    expect(legalMoves(state)).toEqual(['1', '6']);
    expect(say(playMove(filler, state, '4').error)).toBe('Blue is lost to Remove for this turn.');
    expect(legalMoves(capture(['remove'], ['6', '4']).state)).toHaveLength(4);
  });

  it.each([
    ['the only option that captures', ['5642', '3454', '1565'], ['4', '6']],
    ['the lesser of two that capture', ['5642', '3465', '1546'], ['5', '6']],
    ['nothing when nothing captures', ['5632', '3453', '1565'], ['5', '6']],
  ])('spares %s', (_, board, left) => {
    expect(legalMoves(underway(board, [at(1, 0, 'remove')], ['3']).state)).toEqual(left);
  });

  it('waits through a skip, and does not stack', () => {
    const powerUps = [at(2, 0, 'remove'), at(3, 1, 'skip'), at(2, 1, 'remove')];
    const { state } = underway(MIDGAME, powerUps, ['3', '4']);
    expect(state.turn).toBe(1);
    expect(legalMoves(state)).toHaveLength(2);
    expect(legalMoves(underway(MIDGAME, powerUps, ['3', '4', legalMoves(state)[0], '5']).state)).toHaveLength(4);
  });
});

describe('a skip', () => {
  it('gives one more move, however many are captured', () => {
    expect(capture(['skip']).state.turn).toBe(0);
    expect(capture(['skip', 'skip'], ['4']).state.turn).toBe(1);
  });
});

const pairs = POWER_UPS.flatMap((first, index) => POWER_UPS.slice(index + 1).map((second) => [first, second]));

it.each(pairs)('%s and %s fire together, in that order', (first, second) => {
  const has = (kind) => kind === first || kind === second;
  const { state, effects } = capture([second, first]);
  expect(effects.fired).toEqual([
    { kind: first, cells: [19] },
    { kind: second, cells: [12] },
  ]);
  const points = has('double') ? (has('plus') ? 8 : 6) : has('plus') ? 4 : 3;
  expect(state.scores).toEqual([3 + points, has('bomb') ? 2 : 7]);
  expect(keepsOtherColours(state)).toBe(!has('shuffle'));
  expect(state.turn).toBe(has('skip') ? 0 : 1);
  expect(state.powerUps.filter(Boolean)).toEqual([]);
  const opponentsTurn = has('skip') ? capture([second, first], ['1']).state : state;
  expect(legalMoves(opponentsTurn)).toHaveLength(has('remove') ? 2 : 4);
});

describe('the end', () => {
  const SEALING = ['4532', '5612', '1112'];

  it('comes when no region touches both blobs, and each region then joins its blob', () => {
    const { state, steps } = underway(SEALING, [], ['3']);
    expect(state).toMatchObject({ turn: null, winner: 0, scores: [9, 3] });
    expect(steps[0].effects.swept.map((cells) => cells.toSorted())).toEqual([[0, 1, 4, 5], []]);
  });

  it('waits while a power-up is left', () => {
    expect(underway(SEALING, [at(0, 0, 'plus')], ['3']).state.turn).toBe(1);
    expect(underway(SEALING, [at(0, 0, 'plus')], ['3', '1', '5', '2', '4']).state.scores).toEqual([10, 3]);
  });

  it('comes after six idle moves, when a sealed power-up is swept up unfired', () => {
    const moves = ['3', '4', '1', '3', '2', '4', '1'];
    expect(underway(SEALING, [at(0, 0, 'double')], moves.slice(0, -1)).state.turn).toBe(0);
    expect(underway(SEALING, [at(0, 0, 'double')], moves).state).toMatchObject({ turn: null, scores: [9, 3] });
  });

  it('leaves a region that touches both blobs unclaimed, and equal scores draw', () => {
    const { state } = played(filler, { board: ['132'] }, ['4', '5', '6', '4', '5', '6']);
    expect(state).toMatchObject({ winner: 'draw', owners: [0, null, 1] });
  });
});
