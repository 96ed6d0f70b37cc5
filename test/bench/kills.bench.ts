import { killRepeatedly } from '../kills/kills.ts';
import { progress, report } from './measure.ts';

const ROUNDS = Number(process.env.KILLS ?? 1000);

export default async function run() {
  // Any loss throws, and ends the benchmark.
  const { moves, results, tallies } = await killRepeatedly(ROUNDS, (round) => progress(`${round} kills`));
  const { play, start, migration, restore } = tallies;
  report('kills that left everything sound', `${ROUNDS} of ${ROUNDS}`);
  report('in play', `${play.kills}, of which ${play.midway} between saving a step and showing it`);
  report('while starting', start.kills);
  report('in a migration', `${migration.kills}, of which ${migration.midway} before its commit`);
  report('in a restore', `${restore.kills}, of which ${restore.midway} before its commit`);
  report('played meanwhile', `${moves} moves, ${results} results`);
}
