import { setTimeout as sleep } from 'node:timers/promises';
import { call, playToEnd, startMatch, visit } from '../e2e/support/actions.ts';
import { firstLegalMove } from '../e2e/support/hands.ts';
import { inApp } from './in-app.ts';
import { report, sum } from './measure.ts';

const SETTLE_MS = 20_000;
/** Long, because V8 clears up once after a process has gone quiet, which would outweigh the rest of a short watch. */
const WATCH_MS = 60_000;

/** Counts the page's timers that are still to fire, and the frames that it asks for. */
function countTimers() {
  const pending = new Set();
  const counts = (window.timerCounts = { pending, frames: 0 });
  const { setTimeout, setInterval, clearTimeout, requestAnimationFrame } = window;
  window.setTimeout = (run, ms) => {
    const id = setTimeout(() => pending.delete(id) && run(), ms);
    pending.add(id);
    return id;
  };
  window.setInterval = (run, ms) => [...pending.add(setInterval(run, ms))].at(-1);
  window.clearTimeout = window.clearInterval = (id) => pending.delete(id) && clearTimeout(id);
  window.requestAnimationFrame = (run) => ++counts.frames && requestAnimationFrame(run);
}

function countAnimations() {
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ];
  return rootsIn(document).flatMap((root) => root.getAnimations()).length;
}

// The home screen is reached after a game, and with another paused, since that is when something may be left running.
export default () =>
  inApp(async ({ app, page }) => {
    await page.addInitScript(countTimers);
    await startMatch(page, 'connect4', ['me', 'easy']);
    await playToEnd(page, firstLegalMove(page, 'keyboard'));
    await call(page, 'playAgain');
    await visit(page, 'Play');
    await sleep(SETTLE_MS);

    const processorSeconds = async () =>
      sum(await app.evaluate((electron) => electron.app.getAppMetrics().map(({ cpu }) => cpu.cumulativeCPUUsage)));
    await page.evaluate(() => (window.timerCounts.frames = 0));
    const before = await processorSeconds();
    await sleep(WATCH_MS);
    const percent = (((await processorSeconds()) - before) * 100_000) / WATCH_MS;
    report('idle home screen, all processes', `${percent.toFixed(2)}% of one core`, {
      target: 'under 1%',
      isMet: percent < 1,
    });

    const running = {
      'page timers': await page.evaluate(() => window.timerCounts.pending.size + window.timerCounts.frames),
      animations: await page.evaluate(countAnimations),
      'main timers': await app.evaluate(
        () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
      ),
    };
    for (const [name, count] of Object.entries(running)) report(name, count, { target: 'none', isMet: count === 0 });
  });
