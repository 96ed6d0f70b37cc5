import { describe, expect, it } from 'vitest';
import { createConnect4Engine } from '../../../../../src/games/connect4/engine/index.ts';
import { connect4 } from '../../../../../src/games/connect4/index.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { LEVELS } from '../../../../../src/games/levels.ts';
import { Random } from '../../../../../src/base/random.ts';
import { OutOfTime } from '../../../../../src/games/search/deadline.ts';
import { deadlineAfter, playOut } from '../../../helpers.ts';
import { carefulLine, legalMoves, minimax, minimaxOfMove, play, stateAfter, winningMoves } from '../positions.ts';

const connect4Engine = createConnect4Engine();

const choose = (state, level, seed = 0, readings = Infinity) =>
  connect4Engine.chooseMove(state, level, { random: new Random(seed), deadline: deadlineAfter(readings) });

/** Master is given no time at all, the hardest case. */
const chooseInHaste = (state, level, seed) => choose(state, level, seed, level === 'master' ? 0 : Infinity);

const states = range(25)
  .flatMap((seed) => playOut(connect4, stateAfter(carefulLine(seed, seed)), new Random(seed)))
  .map(({ state }) => state)
  .filter(({ turn }) => turn !== null);

describe.each(LEVELS)('%s', (level) => {
  it('plays a legal move', () => {
    for (const state of [...states.slice(0, 20), stateAfter(carefulLine(41, 0))]) {
      expect(legalMoves(state)).toContain(chooseInHaste(state, level, 0));
    }
  });
});

describe.each(LEVELS.slice(1))('%s', (level) => {
  it('never misses a win in one', () => {
    const won = states.filter((state) => winningMoves(state).length > 0);
    expect(won.length).toBeGreaterThan(20);
    for (const [seed, state] of won.entries()) expect(winningMoves(state)).toContain(chooseInHaste(state, level, seed));
  });

  it('never misses a block that saves it', () => {
    const blocks = states
      .filter((state) => winningMoves(state).length === 0)
      .map((state) => [state, winningMoves({ ...state, turn: 1 - state.turn })])
      .filter(([state, [block]]) => block && winningMoves(play(state, block)).length === 0);
    expect(blocks.length).toBeGreaterThan(20);
    for (const [seed, [state, [block]]] of blocks.entries()) expect(chooseInHaste(state, level, seed)).toBe(block);
  });
});

describe.each(['medium', 'hard'])('%s', (level) => {
  it('varies its play with the seed, and only with the seed', () => {
    const movesBySeed = () => range(6).map((seed) => choose(stateAfter('444444'), level, seed));
    expect(movesBySeed()).toEqual(movesBySeed());
    expect(new Set(movesBySeed()).size).toBeGreaterThan(1);
  });

  it('opens in the centre, which alone wins', () => {
    expect(new Set(range(10).map((seed) => choose(stateAfter(''), level, seed)))).toEqual(new Set(['4']));
  });

  it('can be cancelled', () => {
    expect(() => choose(stateAfter('4'), level, 0, 0)).toThrow(OutOfTime);
  });
});

describe('master', () => {
  it('wins as soon, and loses as late, as it can', () => {
    for (const state of range(40).map((seed) => stateAfter(carefulLine(30 + (seed % 2), seed)))) {
      expect(minimaxOfMove(state, choose(state, 'master'))).toBe(minimax(state));
    }
  });

  it('plays the best score in any opening, with no time to think', () => {
    expect(choose(stateAfter(''), 'master', 0, 0)).toBe('4');
    for (const state of range(90).map((seed) => stateAfter(carefulLine(seed % 9, seed)))) {
      const { score } = connect4Engine.solve(state, deadlineAfter(0)).value;
      const next = connect4Engine.solve(play(state, choose(state, 'master', 0, 0)), deadlineAfter(Infinity));
      expect(next.value.score + score).toBe(0);
    }
  });

  it('sees a trap off its book, with too little time for a proof', () => {
    expect(['2', '5']).toContain(choose(stateAfter('11777711374'), 'master', 0, 200));
  });
});
