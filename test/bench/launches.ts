import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { asApp } from '../../build/lib/electron.mjs';
import { median, progress } from './measure.ts';

const ROUNDS = 9;
/** Long enough for any launch to be over, so that looking at it cannot slow it. */
const LEAVE_ALONE_MS = 2500;

async function debuggerAddress(child) {
  for await (const line of createInterface({ input: child.stderr })) {
    const [address] = /ws:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Electron ended without starting.');
}

function lastLargePaint() {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) =>
      resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
    );
    observer.observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

/** From starting the process to the page's largest contentful paint, which must be of the expected screen. */
async function timeLaunch({ args, heading }) {
  const began = Date.now();
  const child = spawn(process.env.PARLOUR_ELECTRON, [...args, '--remote-debugging-port=0'], { env: asApp() });
  const address = await debuggerAddress(child);
  child.stderr.resume();
  await sleep(LEAVE_ALONE_MS);
  const browser = await chromium.connectOverCDP(address);
  const [page] = browser.contexts()[0].pages();
  await page.getByRole('heading', { name: heading }).waitFor();
  const painted = await page.evaluate(lastLargePaint);
  child.kill();
  await once(child, 'exit');
  return painted - began;
}

/** The median launch of each app. They take turns, after one launch each to warm the caches. */
export async function medianLaunches(apps) {
  const times = apps.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, app] of apps.entries()) times[index].push(await timeLaunch(app));
    progress(`round ${round} of ${ROUNDS}`);
  }
  return times.map((each) => median(each.slice(1)));
}
