import { rmSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { fillCrowdedProfile } from '../bench/crowded-profile.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { Audit } from './audit.ts';
import { mergeKiller, migrationKiller } from './killers.ts';
import { runUntilKilled } from './run-app.ts';

const MOST_VIEWS = 60;
/** About as long as a few moves take, so that the kill falls anywhere within one. */
const JITTER_MS = 20;
/** When each round's kill falls, in turn. */
const MOMENTS = ['play', 'format 2', 'merge', 'start', 'play', 'play', 'format 1', 'play', 'merge', 'play'];

const KILLERS = {
  'format 1': (scratch) => migrationKiller(1, scratch),
  'format 2': (scratch) => migrationKiller(2, scratch),
  merge: mergeKiller,
};

/** Kills the real app `rounds` times. Play goes on in one profile throughout. Throws at the first loss. */
export async function killRepeatedly(rounds, seed = 1, onRound = () => {}) {
  const [profile, scratch] = [newProfile(), newProfile()];
  fillCrowdedProfile(profile, { users: 2, games: 0 });
  const [random, audit, killers] = [new Random(seed), new Audit(profile), {}];
  // Of each kind's kills, those before the work was done, or in play those between saving a step and showing it.
  const tallies = Object.fromEntries(MOMENTS.map((moment) => [moment, { kills: 0, midway: 0 }]));

  async function kill(moment) {
    if (moment in KILLERS) return (killers[moment] ??= await KILLERS[moment](scratch))(random.fraction());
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
  for (const folder of [profile, scratch]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const games = [...audit.games.values()];
  const moves = games.reduce((total, game) => total + game.moves.length, 0);
  return { moves, results: games.filter(({ ending }) => ending).length, tallies };
}
