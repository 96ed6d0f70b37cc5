import { expect, it } from 'vitest';
import { Random } from '../../../../src/base/random.ts';
import { teach as lessonOf } from '../../../../src/features/coach/lesson.ts';
import { takeLook } from '../../../../src/features/coach/look.ts';
import { judgedIn } from '../../../../src/features/coach/review.ts';
import { Reviewer } from '../../../../src/features/coach/reviewer.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { runReview } from '../../../../src/main/coach/run-review.ts';
import { played, playOut } from '../../helpers.ts';
import { estimate, proven } from './made-up.ts';

/** Reviews with made-up values. */
async function reviewWith(game, replay, valueOf, startPly = 0) {
  const asked = [];
  const told = [];
  async function look({ state, nodes }) {
    asked.push({ state, nodes });
    return { values: game.rules.legalMoves(state).map((move, index) => valueOf(move, index, nodes)), reason: 'Why' };
  }
  const teach = async (fault) => lessonOf({ ...fault, gameId: GAME_IDS.find((id) => games[id] === game) });
  const review = await runReview(new Reviewer(game, replay, startPly), look, teach, (progress) => told.push(progress));
  return { review, asked, told };
}

function randomGame(game, choices) {
  const moves = playOut(game, played(game, choices).start, new Random(3)).map(({ move }) => move);
  return played(game, choices, moves);
}

it('glances at every move first, and gives a long game no more nodes or reports than any other', async () => {
  const replay = randomGame(games.reversi, { radius: 9, passing: 'forced' });
  const { review, asked, told } = await reviewWith(games.reversi, replay, (move, index) =>
    estimate(move, 0.9 / (index + 1)),
  );
  const total = (looks) => looks.reduce((sum, { nodes }) => sum + nodes, 0);
  expect(replay.steps.length).toBeGreaterThan(150);
  expect(review.map(({ move }) => move)).toEqual(replay.steps.map(({ move }) => move));
  expect(told.flatMap(({ judged }) => judged.map(([ply]) => ply)).slice(0, review.length)).toEqual([...review.keys()]);
  expect(total(asked.slice(0, review.length))).toBeLessThan(601_000);
  expect(total(asked)).toBeLessThan(6_601_000);
  expect(told.length).toBeLessThanOrEqual(36);
  const fractions = told.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
});

it('never shows the engine how a re-deal will fall', async () => {
  const replay = randomGame(games.filler, { seed: 12_345 });
  const { asked } = await reviewWith(games.filler, replay, (move) => estimate(move, 0.5));
  expect(replay.start.chance).not.toBe(0);
  expect(new Set(asked.map(({ state }) => state.chance))).toEqual(new Set([0]));
});

it('looks once at what is exact, and not at all at moves that were given', async () => {
  const replay = played(games.connect4, {}, '1212121');
  const { asked, review } = await reviewWith(games.connect4, replay, (move) => proven(move, 0), 2);
  expect(asked).toHaveLength(5);
  expect(review.map((judged) => judged?.move ?? null)).toEqual([null, null, ...'12121']);
});

it('withdraws blame that a longer look does not bear out', async () => {
  const { review, told } = await reviewWith(games.connect4, played(games.connect4, {}, '7'), (move, index, nodes) =>
    estimate(move, index === 0 || nodes > 500_000 ? 0.6 : 0.2),
  );
  expect(told.map(({ judged: [[, { verdict }]] }) => verdict)).toEqual(['blunder', 'blunder', 'best']);
  expect(review).toMatchObject([{ verdict: 'best', reason: 'Why' }]);
});

it('carries the proof of an ending back a move at a time, and gets the scores that solving each position gives', async () => {
  const replay = randomGame(games.reversi, { size: 6 });
  const engine = createEngines().reversi;
  const startPly = replay.steps.findIndex(({ state }) => state.scores[0] + state.scores[1] === 21) + 1;
  const carried = [];
  async function look(wanted) {
    if (wanted.solved) carried.push(wanted.solved.move);
    const isLast = wanted.state.scores[0] + wanted.state.scores[1] > 30;
    return takeLook(engine, wanted.solved || isLast ? wanted : { ...wanted, nodes: 1, solvingNodes: 0 });
  }
  const teach = async (fault) => lessonOf({ ...fault, gameId: 'reversi' });
  const review = await runReview(new Reviewer(games.reversi, replay, startPly), look, teach, () => {});
  expect(carried.length).toBeGreaterThan(3);
  for (const { ply, move, values } of judgedIn(review)) {
    const { score } = engine.solve(replay.steps[ply - 1].state, new Deadline(Infinity)).value;
    expect([move, values[0].lower, values[0].upper]).toEqual([move, score, score]);
  }
});

it.each(GAME_IDS)('a look at %s gives the same answer whatever its engine was asked before', (gameId) => {
  const game = games[gameId];
  const { steps } = randomGame(game, gameId === 'reversi' ? { size: 8 } : {});
  const [first, second] = [steps[8], steps[9]].map(({ state }) => ({ state, nodes: 30_000, solvingNodes: 0 }));
  const engine = createEngines()[gameId];
  const fresh = takeLook(engine, first);
  takeLook(engine, second);
  expect(takeLook(engine, first)).toEqual(fresh);
});
