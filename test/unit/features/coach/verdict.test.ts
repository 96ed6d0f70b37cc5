import { describe, expect, it } from 'vitest';
import { isOutcomeProven } from '../../../../src/features/coach/analysis.ts';
import { judge } from '../../../../src/features/coach/review.ts';
import { isVerdictProven } from '../../../../src/features/coach/verdict.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { playMove, visibleState } from '../../../../src/games/play.ts';
import { Random } from '../../../../src/base/random.ts';
import { games } from '../../../../src/games/registry.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { deadlineAfter, played, playOut } from '../../helpers.ts';
import { estimate, fell, judgeAmong, proven, winning } from './made-up.ts';

const engines = createEngines();

const verdictsAmong = (values, estimates?) => values.map(({ move }) => judgeAmong(values, move, { estimates }).verdict);

describe('among estimates', () => {
  it.each([
    [0.6, 'best'],
    [0.56, 'good'],
    [0.54, 'inaccuracy'],
    [0.51, 'inaccuracy'],
    [0.49, 'mistake'],
    [0.46, 'mistake'],
    [0.44, 'blunder'],
  ])('a fall from 0.6 to %d is: %s', (chances, verdict) => {
    expect(fell(0, 0.6, chances).verdict).toBe(verdict);
  });

  it('the only legal move is forced, however bad', () => {
    expect(verdictsAmong([estimate('a', 0.01)])).toEqual(['forced']);
  });
});

describe('among proofs', () => {
  it('every move of the best value is best, a smaller win is good, and losing the win is a blunder', () => {
    const values = [proven('a', 9), proven('b', 9), proven('c', 2), proven('d', 0), proven('e', -1)];
    expect(verdictsAmong(values)).toEqual(['best', 'best', 'good', 'blunder', 'blunder']);
  });

  it('points that are given away count, but make no blunder while the result stands', () => {
    const values = [-2, -9, -10, -18, -60].map((score) => proven(String(score), score));
    expect(verdictsAmong(values)).toEqual(['best', 'good', 'inaccuracy', 'mistake', 'mistake']);
  });

  it('two wins of unknown size are told apart by their estimates', () => {
    expect(verdictsAmong([winning('a', 9), winning('b', 9), winning('c', 2)])).toEqual(['best', 'best', 'good']);
  });

  it('one win proves a position, but a draw only once every other move is proven', () => {
    expect(isOutcomeProven([proven('a', 1), estimate('b', 0.4)])).toBe(true);
    expect(isOutcomeProven([proven('a', 0), estimate('b', 0.4)])).toBe(false);
    expect(isVerdictProven(judgeAmong([proven('a', 1), estimate('b', 0.4)], 'b'))).toBe(false);
  });
});

describe('where only some moves are proven', () => {
  const values = [winning('a', 1), estimate('b', 0.62), estimate('c', 0.3)];

  it('no move is faulted because a better one was proven first', () => {
    expect(verdictsAmong(values)).toEqual(['best', 'good', 'blunder']);
    expect(verdictsAmong(values, [estimate('b', 0.62), estimate('a', 0.6), estimate('c', 0.3)])).toEqual([
      'best',
      'good',
      'blunder',
    ]);
  });

  it('a move that was proven lost first is judged as one depth saw them all', () => {
    const lost = [estimate('a', 0.4), proven('b', -1)];
    expect(verdictsAmong(lost, [estimate('a', 0.4), estimate('b', 0.38)])).toEqual(['best', 'good']);
    expect(verdictsAmong(lost, [estimate('a', 0.4), proven('b', -1)])).toEqual(['best', 'blunder']);
  });
});

describe('in Connect 4', () => {
  function verdictAfter(moves, move, scores) {
    const values = Object.entries(scores).map(([column, score]) => proven(column, score));
    const { state } = played(games.connect4, {}, moves);
    return judge(games.connect4, state, move, { values: values.toSorted((a, b) => b.lower - a.lower) }).verdict;
  }

  it('a slower win is good, unless it passes up a near win', () => {
    expect(verdictAfter('41', '6', { 5: 4, 6: 2 })).toBe('good');
    expect(verdictAfter('454545', '3', { 4: 18, 3: 1 })).toBe('mistake');
    expect(verdictAfter('454545', '3', { 4: 18, 3: 16 })).toBe('inaccuracy');
    expect(verdictAfter('454545', '3', { 4: 16, 3: 13 })).toBe('mistake');
    expect(verdictAfter('454545', '3', { 4: 15, 3: 1 })).toBe('good');
  });

  it('a quicker loss is good, unless it allows a near loss that could have been put off', () => {
    expect(verdictAfter('45454', '5', { 4: -2, 5: -18 })).toBe('mistake');
    expect(verdictAfter('45454', '5', { 4: -16, 5: -18 })).toBe('inaccuracy');
    expect(verdictAfter('45454', '5', { 4: -16, 5: -17 })).toBe('good');
    expect(verdictAfter('45454', '4', { 4: -2, 5: -18 })).toBe('best');
    expect(verdictAfter('44553', '1', { 2: -18, 1: -18 })).toBe('best');
    expect(verdictAfter('4', '1', { 4: -1, 1: -16 })).toBe('good');
  });
});

/** Seat 0's share of the game with best play, found on the plain rules with no engine. */
function shareOfFirstSeat(game, state, known) {
  if (state.turn === null) return state.winner === 'draw' ? 0.5 : 1 - state.winner;
  const key = JSON.stringify([game.notation.diagram(state).text, state.turn, state.idleMoves]);
  if (!known.has(key)) {
    const shares = game.rules.legalMoves(state).map((move) => shareAfter(game, state, move, known));
    known.set(key, state.turn === 0 ? Math.max(...shares) : Math.min(...shares));
  }
  return known.get(key);
}
const shareAfter = (game, state, move, known) =>
  shareOfFirstSeat(game, unwrap(playMove(game, state, move)).state, known);

/** The last positions of those seeded random games that run to at least `length` moves. */
function endgames(game, choices, length, count) {
  const random = new Random(7);
  const found = [];
  while (found.length < count) {
    const steps = playOut(game, played(game, choices).start, random);
    if (steps.length > length) found.push(steps[length - 1].state);
  }
  return found;
}

describe.each([
  ['connect4', {}, 34],
  ['reversi', { size: 6 }, 27],
  ['filler', { board: ['123', '341', '215'] }, 2],
])('%s endgames, against an exhaustive search', (gameId, choices, length) => {
  it('a move is a blunder if it worsens the result, and only then', () => {
    const game = games[gameId];
    const known = new Map();
    const seen = new Set();
    for (const state of endgames(game, choices, length, 12)) {
      const thinking = { random: new Random(1), deadline: deadlineAfter(100_000) };
      const values = engines[gameId].analyse(visibleState(game, state), thinking);
      for (const move of game.rules.legalMoves(state)) {
        const judged = judge(game, state, move, { values });
        const keepsResult = shareAfter(game, state, move, known) === shareOfFirstSeat(game, state, known);
        expect(judged.verdict === 'blunder').toBe(!keepsResult);
        expect(isVerdictProven(judged)).toBe(true);
        seen.add(judged.verdict);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['best', 'blunder']));
  });
});
