import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../../../build/generators/ladder/boards.ts';
import { readFit } from '../../../../build/generators/ladder/fit.ts';
import { Random } from '../../../../src/base/random.ts';
import { firstRating, isProvisional, ratingOfLevel, stepOf } from '../../../../src/features/profile/rating.ts';
import { gamesIn } from '../../../../src/games/ladder.ts';
import { LEVELS } from '../../../../src/games/levels.ts';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';

const expectedShare = (own, other) => 1 / (1 + 10 ** ((other - own) / 400));

function ratingAfter(own, opponent, outcome) {
  const { change, deviation } = stepOf(own, opponent, outcome);
  return { value: own.value + change, deviation };
}

describe('a rating', () => {
  it("moves as Glicko's formulas say", () => {
    // By hand: g = 0.9955, E = 0.6395, and the new variance is 175.2 squared.
    const after = ratingAfter({ value: 1500, deviation: 200 }, { value: 1400, deviation: 30 }, 'wins');
    expect(after.value).toBe(1563);
    expect(after.deviation).toBeCloseTo(175.2, 1);
  });

  it('stays put after a draw between equals, and has a floor', () => {
    const settled = { value: 1200, deviation: 80 };
    expect(ratingAfter(settled, settled, 'draws')).toEqual(settled);
    expect(ratingAfter({ value: 100, deviation: 350 }, { value: 100, deviation: 0 }, 'losses').value).toBe(100);
  });
});

describe.each(GAME_IDS)('the ratings of %s', (gameId) => {
  const valueOf = (level) => ratingOfLevel(gameId, level).value;

  it('rise with the level, and predict the games between the rungs', () => {
    for (const [below, level] of LEVELS.slice(1).entries())
      expect(valueOf(level)).toBeGreaterThan(valueOf(LEVELS[below]));
    const { ratings } = games[gameId].ladder;
    const fits = Object.keys(BOARDS)
      .filter((name) => BOARDS[name].gameId === gameId)
      .map(readFit);
    const results = fits.flatMap(({ rungs, matches }) =>
      matches.flatMap((match) => {
        const [first, second] = match.entrants.map((entrant) => ratings[rungs.indexOf(entrant)]);
        const surprise = match.wins + match.draws / 2 - gamesIn(match) * expectedShare(first, second);
        return first && second ? [{ surprise, count: gamesIn(match) }] : [];
      }),
    );
    const total = (of) => results.reduce((sum, result) => sum + of(result), 0);
    expect(total(({ surprise }) => Math.abs(surprise)) / total(({ count }) => count)).toBeLessThan(0.06);
  });

  it.each(LEVELS)('lead a newcomer as strong as %s to its rating', (level) => {
    const random = new Random(7);
    let rating = firstRating(gameId);
    expect(isProvisional(rating)).toBe(true);
    let total = 0;
    for (let game = 0; game < 200; game++) {
      const hasWon = random.fraction() < expectedShare(valueOf(level), rating.value);
      rating = ratingAfter(rating, { value: rating.value, deviation: 0 }, hasWon ? 'wins' : 'losses');
      if (game >= 100) total += rating.value;
    }
    expect(isProvisional(rating)).toBe(false);
    expect(Math.abs(total / 100 - valueOf(level))).toBeLessThan(100);
  });
});
