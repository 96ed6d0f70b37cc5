import { describe, expect, it } from 'vitest';
import { Board } from '../../../../../src/games/filler/engine/board.ts';
import { createFillerEngine } from '../../../../../src/games/filler/engine/index.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { capturesOf } from '../../../../../src/games/filler/state.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { unwrap } from '../../../../../src/base/result.ts';
import { deadlineAfter, played } from '../../../helpers.ts';
import { at, MIDGAME, randomGame, scatteredBoard, underway, WITHOUT_CHANCE } from '../boards.ts';
import { exactValues } from './minimax.ts';

const fillerEngine = createFillerEngine();
const board = new Board();

const solved = (state) => unwrap(fillerEngine.solve(state, deadlineAfter(Infinity)));

/** The first position of each of some random games that has at most five unclaimed cells. */
function endgames(games, density) {
  const isSmall = ({ turn, owners }) => turn !== null && owners.filter((owner) => owner === null).length <= 5;
  return range(games).flatMap((seed) => {
    const grid = { columns: 2 + (seed % 4), rows: 2 + (seed % 3) };
    return randomGame(scatteredBoard(grid, seed, WITHOUT_CHANCE, density), seed).states.find(isSmall) ?? [];
  });
}

/** A board that the two blobs fill, but for four cells where they meet, on either side of the sixth row's end. */
function lateIn({ columns, rows }, seed) {
  const open = new Random(seed).shuffled(['3', '4', '5', '6']);
  const rowOf = (row) => {
    const blob = row < 6 ? '2' : '1';
    return (row >= 4 && row < 8 ? open[row - 4] : blob).padEnd(columns, blob);
  };
  return underway(range(rows).map(rowOf), [at(5, 0, WITHOUT_CHANCE[seed]), at(6, 0, WITHOUT_CHANCE[seed + 2])]).state;
}

describe('the solver', () => {
  it.each([0, 0.4])('equals plain minimax on small endgames, with power-ups on %d of the cells', (density) => {
    const states = endgames(12, density);
    expect(states.length).toBeGreaterThan(6);
    for (const [index, early] of states.entries()) {
      const state = { ...early, idleMoves: index % 6 };
      const values = exactValues(state);
      const { score, best } = solved(state);
      expect([score, values[best]]).toEqual([Math.max(...Object.values(values)), score]);

      board.setUp(state);
      for (const [move, value] of Object.entries(values)) {
        expect([value, value + 1].map((goal) => board.boundOf(Number(move), goal, deadlineAfter(Infinity)))).toEqual([
          value,
          value,
        ]);
      }
    }
  });

  it.each([
    ['two words', { columns: 10, rows: 10 }],
    ['four words', { columns: 13, rows: 14 }],
  ])('equals plain minimax at the end of a game on a board of %s', (_, grid) => {
    for (const seed of range(2)) {
      const state = lateIn(grid, seed);
      const values = fillerEngine.analyse(state, { random: new Random(0), deadline: deadlineAfter(Infinity) });
      expect(Object.fromEntries(values.map(({ move, lower }) => [move, lower]))).toEqual(exactValues(state));
    }
  });

  it('captures nothing when that is best', () => {
    const { state } = played(filler, { board: ['3542', '5161', '1216'] });
    expect(capturesOf(state, 0, 4)).toEqual([]);
    expect(solved(state)).toEqual({ score: 2, best: '4' });
  });

  it('makes the sixth idle move rather than let the opponent take a +1', () => {
    const { state } = underway(['41232', '11222'], [at(0, 3, 'plus')]);
    expect(solved(state).score).toBe(-3);
    const { score, best } = solved({ ...state, idleMoves: 5 });
    expect(score).toBe(-2);
    expect(capturesOf(state, 0, Number(best))).toEqual([]);
  });

  it('plays on for a power-up that is sealed off', () => {
    const { state } = underway(['4532', '5612', '1112'], [at(0, 0, 'plus')]);
    expect(solved(state).score).toBe(7);
  });

  it('solves a Classic deal from its first move, and a fair one is a draw', () => {
    expect(solved(played(filler, { preset: 'classic', fair: true, seed: 1 }).state).score).toBe(0);
  });

  it.each(['bomb', 'shuffle'])('refuses a board with a %s left', (kind) => {
    expect(fillerEngine.solve(underway(MIDGAME, [at(3, 3, kind)]).state, deadlineAfter(Infinity))).toEqual({
      ok: false,
      error: { code: 'solve-chance-in-play' },
    });
  });

  it('says so when time runs out', () => {
    const { state } = played(filler, { columns: 16, rows: 16 });
    expect(fillerEngine.solve(state, deadlineAfter(20))).toEqual({ ok: false, error: { code: 'out-of-time' } });
  });
});
