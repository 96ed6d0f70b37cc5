import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { asApp } from '../../build/lib/electron.mjs';
import { Random } from '../../src/base/random.ts';
import { appArguments, newProfile } from '../e2e/support/launch.ts';
import { Audit, withTwoUsers } from './audit.ts';

const MOST_VIEWS = 60;
/** About as long as a few moves take, so that the kill falls anywhere within one. */
const JITTER_MS = 20;
const HUNG_MS = 180_000;

/** Kills the app `delayMs` after it has shown `views` views, and gives all that it showed. */
async function playUntilKilled(profile, { views, delayMs, seed }) {
  const args = appArguments(profile, ['--disable-gpu']).with(0, join(import.meta.dirname, 'self-playing-app.cjs'));
  // A killed Chromium leaves its temporary files behind.
  const env = { ...asApp(), PLAYER_SEED: String(seed), TMPDIR: join(profile, 'tmp') };
  const child = spawn(process.env.PARLOUR_ELECTRON, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const killSoon = () => setTimeout(() => child.kill('SIGKILL'), delayMs);
  const watchdog = setTimeout(killSoon, HUNG_MS);
  const shown = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('{')) shown.push(JSON.parse(line));
    else if (line !== 'ready') continue;
    if (shown.length === views) killSoon();
  }
  await exited;
  clearTimeout(watchdog);
  if (shown.length < views) throw new Error(`The app stopped playing after ${shown.length} of ${views} views.`);
  return shown;
}

/** Kills the real app `rounds` times on one profile, every tenth time as it opens the database. Throws at the first loss. */
export async function killRepeatedly(rounds, onRound = (_round) => {}) {
  const profile = newProfile();
  mkdirSync(join(profile, 'tmp'));
  withTwoUsers(join(profile, 'parlour.db')).close();
  const [random, audit] = [new Random(1), new Audit(profile)];
  let savedButNotShown = 0;
  for (let round = 1; round <= rounds; round++) {
    const seed = 1 + random.below(2 ** 30);
    const moment = { views: round % 10 === 0 ? 0 : 1 + random.below(MOST_VIEWS), delayMs: random.below(JITTER_MS) };
    if (audit.check(await playUntilKilled(profile, { ...moment, seed }))) savedButNotShown++;
    onRound(round);
  }
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  const games = [...audit.games.values()];
  const moves = games.reduce((total, game) => total + game.moves.length, 0);
  return { moves, results: games.filter(({ ending }) => ending).length, savedButNotShown };
}
