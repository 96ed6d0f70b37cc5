import { describe, expect, test } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { unwrap } from '../../../../../src/base/result.ts';
import { isExact, provenOutcome } from '../../../../../src/games/move-value.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { createReversiEngine } from '../../../../../src/games/reversi/engine/index.ts';
import { deadlineAfter } from '../../../helpers.ts';
import { after, endgame, minimax, rules, stateOf } from '../positions.ts';

const reversiEngine = createReversiEngine();

const thinking = () => ({ random: new Random(1), deadline: deadlineAfter(1e6) });
const solve = (state) => unwrap(reversiEngine.solve(state, deadlineAfter(1e6)));

function expectPerfect(state) {
  const known = new Map();
  const scoreAfter = (move) => minimax(after(state, move), state.turn, known);
  const best = minimax(state, state.turn, known);

  const solution = solve(state);
  expect([solution.score, scoreAfter(solution.best)]).toEqual([best, best]);
  expect(scoreAfter(reversiEngine.chooseMove(state, 'master', thinking()))).toBe(best);
  for (const { move, line, ...value } of reversiEngine.analyse(state, thinking())) {
    const score = scoreAfter(move);
    expect(value).toEqual({ lower: score, upper: score, estimate: score, chances: (Math.sign(score) + 1) / 2 });
    expect(minimax(line.reduce(after, state), state.turn, known)).toBe(score);
  }
}

describe('solving, Master and analysis agree with plain minimax', () => {
  test.each([
    [{ radius: 3, passing: 'forced' }, 9],
    [{ radius: 4, passing: 'forced' }, 8],
    [{ radius: 5, passing: 'forced' }, 7],
    [{ size: 6, passing: 'forced' }, 7],
    [{ size: 8, passing: 'forced' }, 8],
    [{ size: 10, passing: 'forced' }, 6],
  ])('%j with %i cells left', (choices, empties) => {
    for (const seed of range(4)) expectPerfect(endgame(choices, seed, empties));
  });

  test.each([
    [{ radius: 3, passing: 'free' }, 6],
    [{ radius: 5, passing: 'free' }, 5],
    [{ size: 6, passing: 'free' }, 5],
    [{ size: 8, passing: 'free' }, 4],
  ])('%j with %i cells left, after 0 to 3 passes', (choices, empties) => {
    for (const seed of range(8)) expectPerfect({ ...endgame(choices, seed, empties), passesInARow: seed % 4 });
  });

  test('in the last few moves of 8 × 8, where passes are common', () => {
    for (const seed of range(30)) expectPerfect(endgame({ size: 8 }, seed, 1 + (seed % 5)));
  });

  test('with discs on never-playable cells', () => {
    expectPerfect(stateOf({ board: ['XO', '_O_', '__'] }));
    expectPerfect(stateOf({ board: ['XO_', 'OOX_', '_OXO_', 'XOO_', '_XO'], passing: 'forced' }));
  });
});

test.each([{ size: 8 }, { radius: 5 }])('deep in %j, a score is the best of the scores one move on', (choices) => {
  const state = endgame(choices, 3, 15);
  const scores = rules.legalMoves(state).map((move) => 0 - solve(after(state, move)).score);
  expect(solve(state).score).toBe(Math.max(...scores));
});

/** Whether the mover's score reaches `beta`, by the rules alone. It goes deeper than plain minimax can. */
function reaches(state, beta) {
  const replies = rules.legalMoves(state).map((move) => after(state, move));
  return replies
    .sort((a, b) => rules.legalMoves(a).length - rules.legalMoves(b).length)
    .some((next) => (next.turn === null ? minimax(next, state.turn) >= beta : !reaches(next, 1 - beta)));
}

test.each([{ size: 8 }, { radius: 5, passing: 'forced' }])(
  'the selective searches leave a true score in %j',
  (choices) => {
    const state = endgame(choices, 1, 12);
    const { score } = solve(state);
    expect([reaches(state, score), reaches(state, score + 1)]).toEqual([true, false]);
  },
);

test('whichever move is solved already, the best stands first with its exact score', () => {
  const state = endgame({ size: 8 }, 5, 15);
  const exact = reversiEngine.analyse(state, thinking());
  for (const solved of exact) {
    const values = reversiEngine.analyse(state, { ...thinking(), solved });
    expect(values[0]).toMatchObject({ lower: exact[0].lower, upper: exact[0].lower });
    expect(values.find((value) => value.move === solved.move)).toEqual(solved);
  }
});

test('wherever an analysis is stopped, its bounds are true, and it proves all outcomes or none', () => {
  const state = endgame({ size: 8 }, 5, 15);
  const analyse = (nodes) => reversiEngine.analyse(state, { deadline: Deadline.afterNodes(nodes) });
  const values = analyse(1e7);
  const scores = Object.fromEntries(values.map(({ move, lower }) => [move, lower]));
  const steps = [500, 2000, 4000, 8000, 16_000].map(analyse);
  expect(values.every(isExact)).toBe(true);
  expect(steps.some((step) => step.some(isExact) && !step.every(isExact))).toBe(true);
  for (const step of steps) {
    expect(new Set(step.map((value) => provenOutcome(value) === null)).size).toBe(1);
    expect(step.filter(({ move, lower, upper }) => lower > scores[move] || upper < scores[move])).toEqual([]);
    if (step.some(isExact)) expect(scores[step[0].move]).toBe(values[0].lower);
  }
});

test('Othello is solvable from 20 empty cells on, or 24 for one verdict, and the outcome of every move is then proven', () => {
  const [before, state] = [21, 20].map((empties) => endgame({ size: 8 }, 3, empties));
  expect([before, state].map((each) => reversiEngine.isSolvable(each))).toEqual([false, true]);
  expect([25, 24].map((empties) => reversiEngine.isSolvable(endgame({ size: 8 }, 3, empties), 'a1'))).toEqual([
    false,
    true,
  ]);
  expect(reversiEngine.analyse(state, { deadline: Deadline.afterNodes(150_000) }).map(provenOutcome)).not.toContain(
    null,
  );
});

test('solving says so when time runs out, and is none the worse afterwards', () => {
  const state = endgame({ size: 8 }, 11, 16);
  expect(reversiEngine.solve(state, deadlineAfter(12)).error.code).toBe('solve-out-of-time');
  const { score, best } = solve(state);
  expect(solve(after(state, best)).score).toBe(0 - score);
});
