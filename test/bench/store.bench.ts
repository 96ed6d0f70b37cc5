// The real app, with ten times the users and games of a keen household.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { headlineBoard } from '../../src/features/leaders/leaderboards.ts';
import { call } from '../e2e/support/actions.ts';
import { chooseFile } from '../e2e/support/dialogs.ts';
import { appArguments, launch, newProfile } from '../e2e/support/launch.ts';
import { fillCrowdedProfile } from './crowded-profile.ts';
import { megabytes } from './in-app.ts';
import { medianLaunches } from './launches.ts';
import { report } from './measure.ts';

const CROWD = { users: 50, games: Number(process.env.GAMES ?? 50_000) };
const TARGETS = { firstMs: 500, laterMs: 100, launchRatio: 1.2 };
const LATER_OPENINGS = 5;
const gameId = 'filler';

/** The calls that each screen makes as it opens. */
const screensOf = (userId) => ({
  Leaders: [
    ['getHousehold', {}],
    ['listLeaderboards', { gameId }],
    ['getLeaderboard', headlineBoard(gameId)],
  ],
  'the profile': [
    ['getProfile', { gameId }],
    ['listTrophies', { userId }],
  ],
});

/** Runs in main. `takeReading` then gives its thread's work since the last, and the most between two ticks of a timer. */
function startMeter() {
  const workSoFar = () => Object.values(process.threadCpuUsage()).reduce((user, system) => (user + system) / 1000);
  let [began, lastTick, holdMs] = [workSoFar(), workSoFar(), 0];
  function tick() {
    const now = workSoFar();
    [holdMs, lastTick] = [Math.max(holdMs, now - lastTick), now];
  }
  setInterval(tick, 5).unref();
  globalThis.takeReading = () => {
    tick();
    const reading = { workMs: lastTick - began, holdMs };
    [began, holdMs] = [lastTick, 0];
    return reading;
  };
}

async function timeInPage(calls) {
  const began = performance.now();
  for (const each of calls) {
    const { ok, error } = await window.parlour.call(...each);
    if (!ok) throw new Error(`${each[0]} gave ${JSON.stringify(error)}`);
  }
  return performance.now() - began;
}

/** `work` is given a function that makes calls from the page, and times them. */
async function onProfile(profile, work) {
  const { app, page } = await launch({ profile, isHurried: true });
  const takeReading = () => app.evaluate(() => globalThis.takeReading());
  async function time(...calls) {
    await takeReading();
    return { ms: await page.evaluate(timeInPage, calls), ...(await takeReading()) };
  }
  await app.evaluate(startMeter);
  await work(time, { app, page }).finally(() => app.close());
}

const inWords = ({ ms, workMs }) => `${ms.toFixed(0)} ms, with ${workMs.toFixed(0)} ms of main's work`;
const withHold = (timing) => `${inWords(timing)}, and at most ${timing.holdMs.toFixed(0)} ms at a stretch`;
const under = (most, { ms }) => ({ target: `under ${most} ms`, isMet: ms < most });

/** It is opened in the same breath as logging in, so nothing has been worked out for the home screen yet. */
async function reportScreen(time, name, calls, userId) {
  const first = await time(['logIn', { userId, password: '' }], ...calls);
  report(`${name}, the first time`, inWords(first), under(TARGETS.firstMs, first));
  const later = [];
  while (later.length < LATER_OPENINGS) later.push(await time(...calls));
  const [slowest] = later.sort((a, b) => b.ms - a.ms);
  report(`${name}, afterwards`, inWords(slowest), under(TARGETS.laterMs, slowest));
}

/** A result makes all the standings be worked out again. */
async function reportEndOfGame(time, page, userId) {
  const { users } = await call(page, 'getLogin');
  const players = [userId, users.at(-1).id].map((id) => ({ kind: 'user', userId: id }));
  await call(page, 'startMatch', { gameId: 'connect4', choices: {}, players });
  const play = async (move) => time(['play', { move, revision: (await call(page, 'getMatch')).revision }]);
  for (const move of '12121') await play(move);
  report('a move', inWords(await play('2')));
  report('the move that ends a game', inWords(await play('1')));
}

export default async function run() {
  const folders = range(4).map(newProfile);
  const [crowded, importing, empty, outside] = folders;
  const exported = join(outside, 'everything.parlour');
  try {
    const userId = fillCrowdedProfile(crowded, CROWD);
    report(`${CROWD.users} users, ${CROWD.games} games`, megabytes(statSync(join(crowded, 'parlour.db')).size));
    for (const [name, calls] of Object.entries(screensOf(userId)))
      await onProfile(crowded, (time) => reportScreen(time, name, calls, userId));

    await onProfile(crowded, async (time, { app, page }) => {
      await call(page, 'logIn', { userId, password: '' });
      await time(...screensOf(userId).Leaders);
      await chooseFile(app, exported);
      report('an export, which is made as a backup is', withHold(await time(['exportEverything'])));
      await reportEndOfGame(time, page, userId);
    });

    await onProfile(importing, async (time, { app }) => {
      await chooseFile(app, exported);
      report('checking that file on a new computer', withHold(await time(['previewImport'])));
      report('importing it', withHold(await time(['confirmImport', { samePeople: [] }])));
    });

    const [none, all] = await medianLaunches([
      { args: appArguments(empty), heading: /Welcome/ },
      { args: appArguments(crowded), heading: /Who's playing/ },
    ]);
    report('launch', `${all.toFixed(0)} ms, ${(all / none).toFixed(2)} times an empty profile's`, {
      target: `at most ${TARGETS.launchRatio} times`,
      isMet: all <= TARGETS.launchRatio * none,
    });
  } finally {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  }
}
