import { availableParallelism } from 'node:os';
import { range } from '../../src/base/arrays.ts';
import { killRepeatedly } from '../kills/kills.ts';
import { progress, report } from './measure.ts';

const ROUNDS = Number(process.env.KILLS ?? 300);
/** The whole database is checked after each kill, so a new one now and then keeps the cost in step with the kills. */
const ROUNDS_IN_SERIES = 50;

async function runAllSeries() {
  const results = [];
  const waiting = range(Math.ceil(ROUNDS / ROUNDS_IN_SERIES)).values();
  let kills = 0;
  async function takeSeries() {
    for (const series of waiting) {
      const rounds = Math.min(ROUNDS_IN_SERIES, ROUNDS - series * ROUNDS_IN_SERIES);
      results.push(await killRepeatedly(rounds, series + 1, () => progress(`${++kills} kills`)));
    }
  }
  await Promise.all(range(availableParallelism()).map(takeSeries));
  return results;
}

export default async function run() {
  // Any loss throws, and ends the benchmark.
  const all = await runAllSeries();
  const total = (read) => all.reduce((sum, series) => sum + read(series), 0);
  const [play, start, first, second, merge] = ['play', 'start', 'format 1', 'format 2', 'merge'].map((moment) => ({
    kills: total(({ tallies }) => tallies[moment].kills),
    midway: total(({ tallies }) => tallies[moment].midway),
  }));
  report('kills that left everything sound', `${ROUNDS} of ${ROUNDS}`);
  report('in play', `${play.kills}, of which ${play.midway} between saving a step and showing it`);
  report('while starting', start.kills);
  report('in a migration from format 1', `${first.kills}, of which ${first.midway} before its commit`);
  report('in a migration from format 2', `${second.kills}, of which ${second.midway} before its commit`);
  report('in a merge', `${merge.kills}, of which ${merge.midway} before its last commit`);
  report('played meanwhile', `${total(({ moves }) => moves)} moves, ${total(({ results }) => results)} results`);
}
