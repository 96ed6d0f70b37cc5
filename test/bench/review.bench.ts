import { Worker } from 'node:worker_threads';
import { inProject } from '../../build/lib/paths.mjs';
import { reviewGame } from '../../src/core/coach/reviewer.ts';
import { isVerdictProven } from '../../src/core/coach/review.ts';
import { createEngines } from '../../src/games/engines.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { games } from '../../src/games/registry.ts';
import { unwrap } from '../../src/base/result.ts';
import { EngineWorker } from '../../src/main/ai/engine-worker.ts';
import { played, setupOf } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, report } from './measure.ts';
import { say } from '../words.ts';

const engines = createEngines();

const BOARDS = [
  { gameId: 'filler', choices: { seed: 1 } },
  { gameId: 'reversi', choices: { shape: 'hex' } },
  { gameId: 'reversi', choices: { shape: 'square' } },
  { gameId: 'connect4', choices: {} },
];

const FEWEST_MOVES = 30;

/** Medium against Hard, which makes mistakes to find. A game that ends early would be too easy to review. */
function playGame(gameId, choices, seed = 1) {
  const game = games[gameId];
  const random = new Random(seed);
  const moves = [];
  for (let { state } = played(game, choices); state.turn !== null;) {
    moves.push(levelPlayer(engines[gameId], ['medium', 'hard'][state.turn])(visibleState(game, state), random));
    state = unwrap(playMove(game, state, moves.at(-1))).state;
  }
  return moves.length >= FEWEST_MOVES ? played(game, choices, moves) : playGame(gameId, choices, seed + 1);
}

/** By the wall clock, from before the app's own worker has started. */
async function timeReview(gameId, replay) {
  const engineWorker = new EngineWorker(() => new Worker(inProject('dist', 'worker.cjs')), console.error);
  const { signal } = new AbortController();
  const firstJudgedAt = [];
  const began = performance.now();
  const review = await reviewGame(games[gameId], replay, {
    analyse: (state, ms) => engineWorker.run('analyse', { gameId, state }, { ms, signal }),
    now: () => performance.now(),
    onProgress: ({ ply }) => (firstJudgedAt[ply] ??= performance.now() - began),
  });
  engineWorker.stop();
  return { review, firstMs: firstJudgedAt[0], graphMs: firstJudgedAt.at(-1), wholeMs: performance.now() - began };
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

export default async function () {
  for (const { gameId, choices } of BOARDS) {
    const replay = playGame(gameId, choices);
    const { review, firstMs, graphMs, wholeMs } = await timeReview(gameId, replay);
    const name = say(games[gameId].notation.nameOf(setupOf(games[gameId], choices)));
    const proven = asPercent(review.filter(isVerdictProven).length / review.length);
    report(`${name}, first result`, seconds(firstMs), { target: 'within 1 s', isMet: firstMs <= 1000 });
    report(`${name}, whole graph`, seconds(graphMs));
    report(`${name}, all ${review.length} moves (${proven} proven)`, seconds(wholeMs), {
      target: 'within 20 s',
      isMet: wholeMs <= 20_000,
    });
  }
}
