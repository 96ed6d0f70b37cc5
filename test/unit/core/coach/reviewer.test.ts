import { expect, it } from 'vitest';
import { REVIEW_MS, reviewGame } from '../../../../src/core/coach/reviewer.ts';
import { Random } from '../../../../src/base/random.ts';
import { games } from '../../../../src/games/registry.ts';
import { played, playOut } from '../../helpers.ts';
import { estimate, proven } from './made-up.ts';

/** Reviews with an engine that uses all of its time, on a clock of its own. */
async function reviewWith(game, replay, valueOf) {
  const clock = { ms: 0 };
  const asked = [];
  const told = [];
  const review = await reviewGame(game, replay, {
    async analyse(state, ms) {
      clock.ms += ms;
      asked.push({ state, ms });
      return { values: game.rules.legalMoves(state).map((move, index) => valueOf(move, index, ms)), reason: 'Why' };
    },
    now: () => clock.ms,
    onProgress: (progress) => told.push({ ...progress, atMs: clock.ms }),
  });
  return { review, asked, told, totalMs: clock.ms };
}

function randomGame(game, choices) {
  const moves = playOut(game, played(game, choices).start, new Random(3)).map(({ move }) => move);
  return played(game, choices, moves);
}

it('shows every move within a second, and keeps a long game within its time', async () => {
  const replay = randomGame(games.reversi, { radius: 9, passing: 'forced' });
  const { review, told, totalMs } = await reviewWith(games.reversi, replay, (move, index) =>
    estimate(move, 0.9 / (index + 1)),
  );
  expect(replay.steps.length).toBeGreaterThan(150);
  expect(review.map(({ move }) => move)).toEqual(replay.steps.map(({ move }) => move));
  const firstSecond = told.filter(({ atMs }) => atMs < 1000).slice(0, review.length);
  expect(firstSecond.map(({ ply }) => ply)).toEqual([...review.keys()]);
  expect(totalMs).toBeLessThanOrEqual(REVIEW_MS + 0.001);
  const fractions = told.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
});

it('never shows the engine how a re-deal will fall', async () => {
  const replay = randomGame(games.filler, { seed: 12_345 });
  const { asked } = await reviewWith(games.filler, replay, (move) => estimate(move, 0.5));
  expect(replay.start.chance).not.toBe(0);
  expect(new Set(asked.map(({ state }) => state.chance))).toEqual(new Set([0]));
});

it('looks once at what is exact', async () => {
  const { asked } = await reviewWith(games.connect4, played(games.connect4, {}, '1212121'), (move) => proven(move, 0));
  expect(asked).toHaveLength(7);
});

it('withdraws blame that a longer look does not bear out', async () => {
  const { review, told } = await reviewWith(games.connect4, played(games.connect4, {}, '7'), (move, index, ms) =>
    estimate(move, index === 0 || ms > 1000 ? 0.6 : 0.2),
  );
  expect(told.map(({ judged }) => judged.verdict)).toEqual(['blunder', 'blunder', 'best']);
  expect(review).toMatchObject([{ verdict: 'best', reason: 'Why' }]);
});
