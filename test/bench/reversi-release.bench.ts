// Master on hex against an earlier Master, at equal time. `--peer release=FOLDER` gives a checkout that has been set up.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Random } from '../../src/base/random.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played, playOut } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { processorMs, report } from './measure.ts';

const THINKING_MS = 15;
/** An opening that favours one side by more discs than this would decide both of its games. */
const MOST_BIAS = 2;

const engine = createReversiEngine();

export function evenOpenings(shape, count, plies) {
  const openings = [];
  for (let seed = 0; openings.length < count; seed++) {
    const random = new Random(seed);
    const steps = playOut(reversi, played(reversi, { shape }).state, random).slice(0, plies);
    const opening = played(
      reversi,
      { shape },
      steps.map((step) => step.move),
    );
    if (opening.state.turn === null) continue;
    const [best] = engine.analyse(opening.state, { random, deadline: Deadline.afterNodes(5000) });
    if (Math.abs(best.estimate) <= MOST_BIAS) openings.push(opening);
  }
  return openings;
}

export default async function run({ peers }) {
  if (!peers.release) return report('skipped', 'give --peer release=FOLDER, a checkout of an earlier release');
  const load = (path) => import(pathToFileURL(resolve(peers.release, 'src', 'games', path)).href);
  const theirs = (await load('reversi/engine/index.ts')).createReversiEngine();
  const { Deadline: TheirDeadline } = await load('search/deadline.ts');
  const defender = (state, random) =>
    theirs.chooseMove(state, 'master', { random, deadline: new TheirDeadline(THINKING_MS, undefined, processorMs) });
  const tally = duel(reversi, evenOpenings('hex', 50, 6), levelPlayer(engine, 'master', THINKING_MS), defender);
  report(`hex at ${THINKING_MS} ms a move`, describeTally(tally), {
    target: 'at least 70%',
    isMet: shareOfPoints(tally) >= 0.7,
  });
}
