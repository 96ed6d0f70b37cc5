import { describe, expect, it } from 'vitest';
import { isOutcomeProven } from '../../../../src/core/coach/analysis.ts';
import { isVerdictProven, judge } from '../../../../src/core/coach/review.ts';
import { isFault } from '../../../../src/core/coach/verdict.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { playMove, visibleState } from '../../../../src/games/play.ts';
import { Random } from '../../../../src/base/random.ts';
import { games } from '../../../../src/games/registry.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { deadlineAfter, played, playOut } from '../../helpers.ts';
import { estimate, fell, proven, winning } from './made-up.ts';

const engines = createEngines();

const verdictsAmong = (values) => values.map(({ move }) => judge({ seat: 0, move }, values).verdict);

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
    const values = [proven('a', 9), proven('b', 9), proven('c', 1), proven('d', 0), proven('e', -1)];
    expect(verdictsAmong(values)).toEqual(['best', 'best', 'good', 'blunder', 'blunder']);
  });

  it('no move is a fault once the game is lost', () => {
    expect(verdictsAmong([proven('a', -2), proven('b', -40)])).toEqual(['best', 'good']);
  });

  it('two wins of unknown size are equal', () => {
    expect(verdictsAmong([winning('a', 9), winning('b', 1)])).toEqual(['best', 'best']);
  });

  it('one win proves a position, but a draw only once every other move is proven', () => {
    expect(isOutcomeProven([proven('a', 1), estimate('b', 0.4)])).toBe(true);
    expect(isOutcomeProven([proven('a', 0), estimate('b', 0.4)])).toBe(false);
    expect(isVerdictProven(judge({ seat: 0, move: 'b' }, [proven('a', 1), estimate('b', 0.4)]))).toBe(false);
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
  it('a move is a blunder if it worsens the result, and otherwise is never faulted', () => {
    const game = games[gameId];
    const known = new Map();
    const seen = new Set();
    for (const state of endgames(game, choices, length, 12)) {
      const thinking = { random: new Random(1), deadline: deadlineAfter(100_000) };
      const values = engines[gameId].analyse(visibleState(game, state), thinking);
      for (const move of game.rules.legalMoves(state)) {
        const judged = judge({ seat: state.turn, move }, values);
        const keepsResult = shareAfter(game, state, move, known) === shareOfFirstSeat(game, state, known);
        expect(keepsResult ? !isFault(judged.verdict) : judged.verdict === 'blunder').toBe(true);
        expect(isVerdictProven(judged)).toBe(true);
        seen.add(judged.verdict);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['best', 'blunder']));
  });
});
