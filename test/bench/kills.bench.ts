import { killRepeatedly } from '../kills/kills.ts';
import { progress, report } from './measure.ts';

const ROUNDS = 200;

export default async function run() {
  // Any loss throws, and ends the benchmark.
  const { moves, results, savedButNotShown } = await killRepeatedly(ROUNDS, (round) => progress(`${round} kills`));
  report('kills that left everything sound', `${ROUNDS} of ${ROUNDS}`);
  report('played meanwhile', `${moves} moves, ${results} results`);
  report('kills between saving a step and showing it', savedButNotShown);
}
