import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { headlineBoard } from '../../src/features/leaders/leaderboards.ts';
import { DAILY_GAME_IDS } from '../../src/features/daily/daily.ts';
import { range } from '../../src/base/arrays.ts';
import { GAME_IDS } from '../../src/games/registry.ts';
import { unwrap } from '../../src/base/result.ts';
import { LanguageChoice } from '../../src/main/settings/language.ts';
import { createServices } from '../../src/main/services.ts';
import { surroundings } from '../../src/main/surroundings.ts';
import { createDispatch } from '../../src/main/shell/dispatch.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { Store } from '../../src/main/store.ts';
import { GAMES_PER_PAGE } from '../../src/features/history/calls.ts';
import { fillCrowdedProfile, GAME_COUNTS, KEEN_USER } from './crowded-profile.ts';
import { median, report, timed } from './measure.ts';

const USERS = 1000;
const ROUNDS = 3;
const TARGET_MS = 50;

/** For each screen, the ways to open it, each as the calls that the window makes. */
const screens = (ownGames) => ({
  'household table': [undefined, ...GAME_IDS].map((gameId) => [['getHousehold', { gameId }]]),
  leaderboard: GAME_IDS.map((gameId) => [
    ['listLeaderboards', { gameId }],
    ['getLeaderboard', headlineBoard(gameId)],
  ]),
  'daily leaderboard': DAILY_GAME_IDS.map((gameId) => [['getDailyStandings', { gameId }]]),
  'page of games': [
    { filter: {}, page: 0 },
    { filter: {}, page: Math.floor((ownGames - 1) / GAMES_PER_PAGE) },
    { filter: { gameId: GAME_IDS[0], outcome: 'lost', opponent: 'hard' }, page: 0 },
  ].map((input) => [['listGames', input]]),
  profile: GAME_IDS.map((gameId) => [
    ['getProfile', { gameId }],
    ['getPuzzleProgress', { gameId }],
  ]),
});

/** Runs `work` as the keen user, on a connection of its own, so that SQLite's cache starts empty. */
async function inSession(folder, work) {
  const store = new Store(openDatabase(join(folder, 'parlour.db')));
  const fail = (error) => {
    throw error;
  };
  const language = new LanguageChoice(folder, []);
  const { handlers } = createServices({
    ...surroundings({}),
    store,
    data: { backups: { onOffer: null } },
    language,
    publish: () => {},
    now: () => 0,
    onError: fail,
  });
  const dispatch = createDispatch(handlers, fail);
  const call = async (name, input) => structuredClone(unwrap(await dispatch(name, input)));
  await call('logIn', { userId: KEEN_USER.id, password: '' });
  const result = await work(call);
  store.close();
  return result;
}

async function timeCalls(call, calls) {
  const began = performance.now();
  for (const [name, input] of calls) await call(name, input);
  return performance.now() - began;
}

/** The start that erases a deleted user does so before it opens the window. */
function timeErasing(folder) {
  const database = openDatabase(join(folder, 'parlour.db'));
  const { deletedUsers } = new Store(database);
  deletedUsers.add(KEEN_USER.id);
  database.prepare('UPDATE users SET gone_ms = 1e10 WHERE id = ?').run(KEEN_USER.id);
  const { ms } = timed(() => deletedUsers.purgeExpired());
  database.close();
  return ms;
}

export default async function run() {
  for (const games of GAME_COUNTS) {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
    try {
      fillCrowdedProfile(folder, { users: USERS, games });
      const { total } = await inSession(folder, (call) => call('listGames', { filter: {}, page: 0 }));
      const megabytes = statSync(join(folder, 'parlour.db')).size / 1e6;
      report(`${USERS} users, ${games} games`, `${total} of them one user's, ${megabytes.toFixed(0)} MB`);
      for (const [screen, ways] of Object.entries(screens(total))) {
        const times = [];
        for (const calls of range(ROUNDS).flatMap(() => ways)) {
          times.push(await inSession(folder, (call) => timeCalls(call, calls)));
        }
        const slowest = Math.max(...times);
        report(`  ${screen}`, `median ${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`, {
          target: `under ${TARGET_MS} ms`,
          isMet: slowest < TARGET_MS,
        });
      }
      report('  erasing that user', `${timeErasing(folder).toFixed(0)} ms of work`);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
