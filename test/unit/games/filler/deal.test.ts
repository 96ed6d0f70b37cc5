import { describe, expect, it } from 'vitest';
import { homeOf, stepsBetween } from '../../../../src/games/filler/grid.ts';
import { filler } from '../../../../src/games/filler/index.ts';
import { clashingCells, readBoard } from '../../../../src/games/filler/written-board.ts';
import { range } from '../../../../src/base/arrays.ts';
import { played, setupOf } from '../../helpers.ts';
import { at, MIDGAME } from './boards.ts';

const CYCLE = ['plus', 'double', 'skip', 'remove'];

function expectSoundDeal({ board, powerUps }, columns, rows, pairs) {
  const written = readBoard(board, false);
  expect(written).toMatchObject({ columns, rows });
  expect(clashingCells(written)).toEqual([]);
  expect(written.colours[written.blobs[0][0]]).not.toBe(written.colours[written.blobs[1][0]]);

  const paired = range(pairs).flatMap((pair) => [CYCLE[pair % 4], CYCLE[pair % 4]]);
  expect(powerUps.map(({ kind }) => kind).sort()).toEqual([...paired, 'bomb', 'shuffle'].sort());
  expect(new Set(powerUps.map(({ row, column }) => `${row},${column}`)).size).toBe(powerUps.length);
  for (const { row, column, kind } of powerUps) {
    const steps = [0, 1].map((seat) => stepsBetween(written, row * columns + column, homeOf(written, seat)));
    expect(Math.min(...steps)).toBeGreaterThan(1);
    if (CYCLE.includes(kind)) expect(powerUps).toContainEqual(at(rows - 1 - row, columns - 1 - column, kind));
    else expect(Math.abs(steps[0] - steps[1])).toBeLessThanOrEqual(1);
  }
}

describe('a deal', () => {
  it('is Advanced by default: 10 by 10, with four pairs, a shuffle and a bomb', () => {
    for (const seed of range(50)) expectSoundDeal(setupOf(filler, { seed }), 10, 10, 4);
  });

  it('is 8 by 7 and bare for Classic', () => {
    const { board, powerUps } = setupOf(filler, { preset: 'classic', seed: 3 });
    expect(board.map((row) => row.length)).toEqual([8, 8, 8, 8, 8, 8, 8]);
    expect(powerUps).toEqual([]);
  });

  it('keeps the rules of placement at every custom size', () => {
    const sides = range(12).map((index) => 5 + index);
    for (const columns of sides) {
      for (const rows of sides) {
        const choices = { columns, rows, seed: 100 * columns + rows };
        const pairs = Math.round((columns * rows) / 25);
        expectSoundDeal(setupOf(filler, { ...choices, withPowerUps: true }), columns, rows, pairs);
        expect(setupOf(filler, choices).powerUps).toEqual([]);
      }
    }
  });

  it('finds room for every power-up on the smallest board', () => {
    for (const seed of range(100)) {
      expectSoundDeal(setupOf(filler, { columns: 5, rows: 5, withPowerUps: true, seed }), 5, 5, 1);
    }
  });
});

// Saved games, game codes and the daily board rest on these values. A change that moves them is a fault.
describe('what a seed means, for ever', () => {
  const written = ({ board, powerUps }) =>
    [board.join(' '), ...powerUps.map(({ row, column, kind }) => `${kind}@${row},${column}`)].join(' ');
  const afterCapturing = (kinds) => {
    const powerUps = kinds.map((kind, index) => at(2 + index, index, kind));
    const { state } = played(filler, { seed: 7, board: MIDGAME, powerUps, underway: { turn: 1 } }, ['6', '3']);
    return filler.notation.diagram(state).board.join(' ');
  };

  it('deals', () => {
    expect(written(setupOf(filler, { seed: 0 }))).toBe(
      '3214621564 1632142152 5361614316 6412161241 3243536326 5614341631 3536526262 5325412421 2536536343 3454262431 ' +
        'bomb@0,0 skip@0,7 plus@1,1 double@2,1 shuffle@2,2 remove@3,7 remove@6,2 double@7,8 plus@8,8 skip@9,2',
    );
    expect(written(setupOf(filler, { preset: 'classic', seed: 2 ** 32 - 1 }))).toBe(
      '61451636 16546351 54125634 15414316 34531532 25164316 51312151',
    );
    expect(written(setupOf(filler, { columns: 7, rows: 5, withPowerUps: true, seed: 20_261_225 }))).toBe(
      '3124345 1641264 3524653 2141261 6564536 shuffle@0,1 plus@0,3 bomb@1,2 plus@4,3',
    );
  });

  it('re-deals', () => {
    expect(afterCapturing(['bomb'])).toBe('456366 564516 345345 336456 333564');
    expect(afterCapturing(['shuffle'])).toBe('636666 414666 321612 334124 333242');
    expect(afterCapturing(['bomb', 'shuffle'])).toBe('131266 412416 353564 331345 333124');
  });
});
