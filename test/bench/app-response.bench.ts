import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src/games/registry.ts';
import { call, nextDecision, startMatch } from '../e2e/support/actions.ts';
import { firstLegalMove } from '../e2e/support/hands.ts';
import { inApp, megabytes } from './in-app.ts';
import { percentile, progress, report } from './measure.ts';

const MOVES = 40;
/** Longer than Master thinks. Asking the page for its view meanwhile would be timed with the move. */
const LEAVE_ALONE_MS = 1200;
const LARGEST = { filler: { columns: 16, rows: 16, withPowerUps: true }, reversi: { radius: 9 }, connect4: {} };

/** Notes the time from each key press to the end of the frame that shows the move it made. */
function timeMoves() {
  const times = (window.moveTimes = []);
  let pressedAt = null;
  addEventListener('keydown', ({ key, timeStamp }) => (pressedAt = key.startsWith('Arrow') ? null : timeStamp), true);
  addEventListener('DOMContentLoaded', () =>
    window.parlour.on('matchChanged', () => {
      const since = pressedAt;
      pressedAt = null;
      if (since === null) return;
      // A message posted from a frame's callback arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - since);
      requestAnimationFrame(() => port2.postMessage(null));
    }),
  );
}

/**
 * Notes main's longest silence while a worker is on a job, and keeps the worker for a look at its memory.
 * A silence includes time in which the system ran something else, so main's own work in it is noted too.
 */
function watchMain() {
  const watch = (globalThis.watch = { longestHoldMs: 0, longestWorkMs: 0, worker: null });
  const clocks = () => {
    const { user, system } = process.threadCpuUsage();
    return { wall: performance.now(), work: (user + system) / 1000 };
  };
  process.on('worker', (worker) => {
    watch.worker = worker;
    let timer;
    const beat = (last) => {
      const now = clocks();
      watch.longestHoldMs = Math.max(watch.longestHoldMs, now.wall - last.wall);
      watch.longestWorkMs = Math.max(watch.longestWorkMs, now.work - last.work);
      timer = setTimeout(beat, 1, now);
    };
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (job) => {
      post(job);
      timer = setTimeout(beat, 1, clocks());
    };
    worker.prependListener('message', () => clearTimeout(timer));
  });
}

async function playAgainstMaster(page, gameId) {
  await startMatch(page, gameId, ['me', 'master'], LARGEST[gameId]);
  let view = await nextDecision(page);
  for (let made = 0; made < MOVES; made++) {
    if (view.ending) {
      await call(page, 'playAgain');
      view = await nextDecision(page, view.revision);
    }
    await firstLegalMove(page, 'keyboard')(view);
    await sleep(LEAVE_ALONE_MS);
    view = await nextDecision(page, view.revision);
    progress(`${gameId}: move ${made + 1} of ${MOVES}`);
  }
  return page.evaluate(() => window.moveTimes);
}

export default () =>
  inApp(async ({ app, page }) => {
    await page.addInitScript(timeMoves);
    await app.evaluate(watchMain);
    const slow = {};
    for (const gameId of GAME_IDS) {
      const times = await playAgainstMaster(page, gameId);
      slow[gameId] = percentile(times, 95);
      report(
        `${gameId}, key to painted move (${times.length} moves)`,
        `median ${percentile(times, 50).toFixed(0)} ms, 95th percentile ${slow[gameId].toFixed(0)} ms`,
      );
    }
    const ratio = slow.filler / slow.connect4;
    report('Filler against Connect 4, at the 95th percentile', `${ratio.toFixed(2)} times as long`, {
      target: 'at most 2 times',
      isMet: ratio <= 2,
    });

    const { longestHoldMs, longestWorkMs, heap } = await app.evaluate(async () => ({
      longestHoldMs: globalThis.watch.longestHoldMs,
      longestWorkMs: globalThis.watch.longestWorkMs,
      heap: await globalThis.watch.worker.getHeapStatistics(),
    }));
    report('longest hold of main’s event loop while Master thinks', `${longestHoldMs.toFixed(1)} ms`, {
      target: 'at most 16 ms',
      isMet: longestHoldMs <= 16,
    });
    report('most work by main in one hold', `${longestWorkMs.toFixed(1)} ms`);
    const bytes = heap.total_heap_size + heap.external_memory;
    report('worker’s heap and tables, after Master in every game', megabytes(bytes), {
      target: 'under 256 MB',
      isMet: bytes < 256 * 2 ** 20,
    });
  });
