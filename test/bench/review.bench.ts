import { Worker } from 'node:worker_threads';
import { inProject } from '../../build/lib/paths.mjs';
import { range } from '../../src/base/arrays.ts';
import { Reviewer } from '../../src/features/coach/reviewer.ts';
import { isVerdictProven } from '../../src/features/coach/verdict.ts';
import { createEngines } from '../../src/games/engines.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { games } from '../../src/games/registry.ts';
import { unwrap } from '../../src/base/result.ts';
import { EngineWorker, LOOKING_MS } from '../../src/main/workers/engine-worker.ts';
import { COACH_WORKERS, WorkerPool } from '../../src/main/workers/worker-pool.ts';
import { runReview } from '../../src/main/coach/run-review.ts';
import { played, setupOf } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, report } from './measure.ts';
import { say } from '../words.ts';

const engines = createEngines();

const BOARDS = [
  { gameId: 'filler', choices: { seed: 1 } },
  { gameId: 'filler', choices: { seed: 1, preset: 'classic' } },
  { gameId: 'reversi', choices: { shape: 'hex' } },
  { gameId: 'reversi', choices: { shape: 'square' } },
  { gameId: 'connect4', choices: {} },
];

const FEWEST_MOVES = 20;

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

/** By the wall clock, from before the app's own workers have started. */
async function timeReview(gameId, replay) {
  const newWorker = () => new EngineWorker(() => new Worker(inProject('dist', 'worker.cjs')), console.error);
  const pool = new WorkerPool(range(COACH_WORKERS).map(newWorker));
  const limits = { ms: LOOKING_MS, signal: new AbortController().signal };
  const firstJudgedAt = [];
  const [began, rssBefore] = [performance.now(), process.memoryUsage.rss()];
  const review = await runReview(
    new Reviewer(games[gameId], replay, 0),
    (look) => pool.run('look', { gameId, ...look }, limits),
    (fault) => pool.run('teach', { ...fault, gameId }, limits),
    ({ judged }) => judged.forEach(([ply]) => (firstJudgedAt[ply] ??= performance.now() - began)),
  );
  const [wholeMs, bytes] = [performance.now() - began, process.memoryUsage.rss() - rssBefore];
  pool.stop();
  return { review, firstMs: Math.min(...firstJudgedAt), graphMs: Math.max(...firstJudgedAt), wholeMs, bytes };
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

export default async function () {
  for (const { gameId, choices } of BOARDS) {
    const replay = playGame(gameId, choices);
    const { review, firstMs, graphMs, wholeMs, bytes } = await timeReview(gameId, replay);
    const name = say(games[gameId].notation.nameOf(setupOf(games[gameId], choices)));
    const proven = asPercent(review.filter(isVerdictProven).length / review.length);
    report(`${name}, first result`, seconds(firstMs), { target: 'within 1 s', isMet: firstMs <= 1000 });
    report(`${name}, whole graph`, seconds(graphMs));
    report(`${name}, all ${review.length} moves (${proven} proven)`, seconds(wholeMs), {
      target: 'within 6 s',
      isMet: wholeMs <= 6000,
    });
    report(`${name}, memory of ${COACH_WORKERS} workers`, `${(bytes / 2 ** 20).toFixed(0)} MB`);
    report(
      `${name}, proven without a gap from move`,
      String(review.findLastIndex((judged) => !isVerdictProven(judged)) + 2),
    );
  }
}
