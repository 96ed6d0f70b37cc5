import { describe, expect, it } from 'vitest';
import { createFillerEngine } from '../../../../../src/games/filler/engine/index.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { POWER_UPS } from '../../../../../src/games/filler/pieces.ts';
import { capturesOf } from '../../../../../src/games/filler/state.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { LEVELS } from '../../../../../src/games/levels.ts';
import { Random } from '../../../../../src/base/random.ts';
import { deadlineAfter, played } from '../../../helpers.ts';
import { at, MIDGAME, randomGame, scatteredBoard, underway } from '../boards.ts';

const fillerEngine = createFillerEngine();

function choose(state, level, seed = 0, readings = 12) {
  const deadline = deadlineAfter(level === 'master' ? readings : Infinity);
  return fillerEngine.chooseMove(state, level, { random: new Random(seed), deadline });
}

const everyFourth = (states) => states.filter(({ turn }, index) => turn !== null && index % 4 === 0);
const advancedStates = everyFourth(randomGame({ seed: 1 }, 1).states);

describe.each(LEVELS)('%s', (level) => {
  it('plays a legal move on boards of every shape', () => {
    for (const [columns, rows] of [
      [2, 1],
      [1, 16],
      [3, 3],
      [11, 3],
      [16, 16],
    ]) {
      const { states } = randomGame(scatteredBoard({ columns, rows }, rows, POWER_UPS, 0.4), columns);
      for (const state of everyFourth(states).slice(0, 4)) {
        expect(filler.rules.legalMoves(state)).toContain(choose(state, level));
      }
    }
  });

  it("chooses the same whatever the game's hidden seed", () => {
    const nearChance = underway(MIDGAME, [at(2, 0, 'shuffle'), at(2, 1, 'bomb')]).state;
    for (const [index, state] of [nearChance, ...advancedStates.slice(0, 8)].entries()) {
      const sealed = {
        ...state,
        get chance() {
          throw new Error('The engine read the hidden seed.');
        },
      };
      expect(choose(sealed, level, index)).toBe(choose({ ...state, chance: 12_345 }, level, index));
    }
  });
});

describe('easy', () => {
  it('takes a colour that captures most', () => {
    for (const state of advancedStates) {
      const haul = (move) => capturesOf(state, state.turn, Number(move)).length;
      expect(haul(choose(state, 'easy'))).toBe(Math.max(...filler.rules.legalMoves(state).map(haul)));
    }
  });
});

describe('hard', () => {
  it('values territory over points', () => {
    // Green shuts the opponent out of the left side; blue captures more.
    const { state } = underway(['545432', '464612', '111112']);
    expect([choose(state, 'easy'), choose(state, 'hard')]).toEqual(['4', '3']);
  });
});

describe('master', () => {
  it('answers with no time at all', () => {
    for (const state of [advancedStates[0], underway(MIDGAME).state]) {
      expect(filler.rules.legalMoves(state)).toContain(choose(state, 'master', 0, 0));
    }
  });

  it('plays a move of the best value once the end is in reach', () => {
    for (const seed of range(5)) {
      const choices = { columns: 6, rows: 5, seed };
      const { state } = played(filler, choices);
      const next = played(filler, choices, [choose(state, 'master', seed, 5000)]).state;
      const scoreOf = (each) => fillerEngine.solve(each, deadlineAfter(Infinity)).value.score;
      expect(scoreOf(next) + scoreOf(state)).toBe(0);
    }
  });

  it.each(['skip', 'shuffle'])('captures on its way to a sealed %s, although waiting would cost nothing', (kind) => {
    const { state } = underway(['456412', '564512', '645612', '111112'], [at(0, 0, kind)]);
    for (const seed of range(4)) {
      expect(capturesOf(state, 0, Number(choose(state, 'master', seed, 60)))).not.toEqual([]);
    }
  });
});

it.each(['beginner', 'easy', 'medium', 'hard'])('%s chooses among equal moves at random', (level) => {
  const { state } = played(filler, { board: ['12'] });
  expect(new Set(range(30).map((seed) => choose(state, level, seed))).size).toBe(4);
});

// Past daily boards are replayed with these replies. If this fails, mend the program.
it.each([
  ['beginner', '3146542615624316532535641542365132164352413263452'],
  ['easy', '23461431256536142541641256315642352162364152'],
  ['medium', '2346153126516234261341524635612365124'],
  ['hard', '24362345125326316426456531632412563124'],
])('%s plays against itself as it did in the first release', (level, moves) => {
  const context = { random: new Random(1), deadline: deadlineAfter(Infinity) };
  const { start, steps } = played(filler, { seed: 20_261_225 }, [...moves]);
  const states = [start, ...steps.slice(0, -1).map(({ state }) => state)];
  expect(states.map((state) => fillerEngine.chooseMove(state, level, context)).join('')).toBe(moves);
});
