import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { asApp } from '../../build/lib/electron.mjs';
import { signUp } from '../e2e/support/actions.ts';
import { appArguments, launch, newProfile } from '../e2e/support/launch.ts';
import { fillCrowdedProfile, GAME_COUNTS } from './crowded-profile.ts';
import { median, progress, report } from './measure.ts';

const ROUNDS = 9;
/** Two launches of one app differ by up to this much. */
const NOISE = 1.05;
/** Long enough for any launch to be over, so that looking at it cannot slow it. */
const LEAVE_ALONE_MS = 2500;

const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1200, height: 800 }).loadFile('index.html'));`;

function emptyApp() {
  const folder = newProfile();
  writeFileSync(join(folder, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
  writeFileSync(join(folder, 'main.cjs'), EMPTY_APP);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><h1>Empty</h1>');
  return { folder, args: appArguments(join(folder, 'profile')).with(0, folder), heading: /Empty/ };
}

async function returningPlayer() {
  const { app, page, profile } = await launch();
  await signUp(page, 'Ada');
  await app.close();
  return { folder: profile, args: appArguments(profile), heading: /Hello/ };
}

function crowdedApp(games) {
  const folder = newProfile();
  progress(`filling a profile with ${games.toLocaleString('en')} games`);
  fillCrowdedProfile(folder, { games });
  return { folder, args: appArguments(folder), heading: /Who's playing/ };
}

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
async function medianLaunches(apps) {
  const times = apps.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, app] of apps.entries()) times[index].push(await timeLaunch(app));
    progress(`round ${round} of ${ROUNDS}`);
  }
  for (const { folder } of apps) rmSync(folder, { recursive: true, force: true });
  return times.map((each) => median(each.slice(1)));
}

export default async function () {
  const apps = [emptyApp(), await returningPlayer(), ...GAME_COUNTS.map(crowdedApp)];
  const [empty, home, fewer, more] = await medianLaunches(apps);
  report('empty Electron window', `${empty.toFixed(0)} ms`);
  report('home screen', `${home.toFixed(0)} ms, ${(home / empty).toFixed(2)} times as long`, {
    target: 'at most 1.5 times',
    isMet: home <= 1.5 * empty,
  });
  report('1,000 users, 10,000 games', `${fewer.toFixed(0)} ms`);
  report('1,000 users, 100,000 games', `${more.toFixed(0)} ms`, { target: 'no longer', isMet: more <= NOISE * fewer });
}
