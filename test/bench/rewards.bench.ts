import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { dailyRecord } from '../../src/features/daily/daily.ts';
import { addDays } from '../../src/base/days.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { jobs } from '../../src/main/workers/jobs.ts';
import { achievementHandlers, GAMES_A_CALL } from '../../src/main/achievements/handlers.ts';
import { Cache } from '../../src/main/data/cache.ts';
import { Facts } from '../../src/main/data/facts.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { Store } from '../../src/main/store.ts';
import { fillCrowdedProfile } from './crowded-profile.ts';
import { median, processorMs, report, timed } from './measure.ts';

const DAYS = 100;
const GAMES = 10_000;
const CALLS = 10;
const context = { deadline: new Deadline(Infinity) };

function reportPars() {
  const records = range(DAYS).map((index) =>
    dailyRecord({ gameId: 'filler', day: addDays('2027-01-01', index) }, 1, true),
  );
  const searches = records.map((record) => timed(() => jobs.findPar(record, context)));
  const pars = searches.map(({ result }) => result);
  report(
    `par on ${DAYS} days`,
    `${Math.min(...pars)} to ${Math.max(...pars)}, median ${median(pars)}, ${pars.filter((par) => par <= 0).length} no win`,
  );
  report('  finding one', `median ${median(searches.map(({ ms }) => ms)).toFixed(0)} ms`);
}

/** The worker's job is done on this thread, and timed apart. */
async function reportAchievements(folder) {
  const userId = fillCrowdedProfile(folder, { games: GAMES });
  const [facts, cache] = [new Facts(openDatabase(join(folder, 'parlour.db'))), new Cache(join(folder, 'cache.db'))];
  const store = new Store({ facts, cache }, Date.now);
  const [inWorker, inMain] = [[], []];
  function runJob(name, input) {
    const sent = structuredClone(input);
    const { result, ms } = timed(() => jobs[name](sent, context));
    inWorker.push(ms);
    return result;
  }
  const { getAchievements } = achievementHandlers(store, { requireUserId() {} }, { run: (work) => work(runJob) });
  for (const call of range(CALLS)) {
    const began = processorMs();
    await getAchievements({ userId });
    inMain.push(processorMs() - began - inWorker[call]);
  }
  cache.close();
  facts.database.close();
  const figures = `median ${median(inMain).toFixed(0)} ms in main, ${median(inWorker).toFixed(0)} ms in the worker`;
  report(`achievements in ${GAMES_A_CALL} of ${GAMES} games`, figures);
}

export default async function run() {
  reportPars();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  await reportAchievements(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
