import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/base/random.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { migrationKiller, restoreKiller } from './all-or-nothing.ts';
import { Audit, withTwoUsers } from './audit.ts';
import { runUntilKilled } from './run-app.ts';

const MOST_VIEWS = 60;
/** About as long as a few moves take, so that the kill falls anywhere within one. */
const JITTER_MS = 20;
/** A few more than each has, so that some kills fall just after the commit. */
const MOST_STATEMENTS = { migration: 16, restore: 60 };
/** When each round's kill falls, in turn. */
const MOMENTS = ['play', 'play', 'migration', 'play', 'restore', 'play', 'play', 'play', 'play', 'start'];

/** Kills the real app `rounds` times. Play goes on in one profile throughout. Throws at the first loss. */
export async function killRepeatedly(rounds, seed = 1, onRound = () => {}) {
  const profile = newProfile();
  withTwoUsers(join(profile, 'parlour.db')).close();
  const [random, audit] = [new Random(seed), new Audit(profile)];
  const killers = { migration: await migrationKiller(), restore: await restoreKiller() };
  // Of each kind's kills, those before a commit, or in play those between saving a step and showing it.
  const tallies = Object.fromEntries(MOMENTS.map((moment) => [moment, { kills: 0, midway: 0 }]));

  async function kill(moment) {
    if (moment in killers) return killers[moment](1 + random.below(MOST_STATEMENTS[moment]));
    const views = moment === 'start' ? 0 : 1 + random.below(MOST_VIEWS);
    const round = { views, delayMs: random.below(JITTER_MS), seed: 1 + random.below(2 ** 30) };
    return audit.check(await runUntilKilled(profile, round));
  }

  for (let round = 0; round < rounds; round++) {
    const moment = MOMENTS[round % MOMENTS.length];
    if (await kill(moment)) tallies[moment].midway++;
    tallies[moment].kills++;
    onRound();
  }
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  const games = [...audit.games.values()];
  const moves = games.reduce((total, game) => total + game.moves.length, 0);
  return { moves, results: games.filter(({ ending }) => ending).length, tallies };
}
