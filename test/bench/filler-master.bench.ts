import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { range } from '../../src/base/arrays.ts';
import { played } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { report } from './measure.ts';

const fillerEngine = createFillerEngine();

const DEALS = 15;
/** Past the ladder's deals, so that the two results are independent. */
const FIRST_SEED = 1000;

export default function run() {
  const deals = range(DEALS).map((index) => played(filler, { seed: FIRST_SEED + index }));
  const tally = duel(filler, deals, levelPlayer(fillerEngine, 'master'), levelPlayer(fillerEngine, 'hard'));
  report(
    'Advanced, master at 1 s against hard',
    `${describeTally(tally)}, slowest move ${tally.slowestMs.toFixed(0)} ms`,
    { target: 'at least 75%', isMet: shareOfPoints(tally) >= 0.75 },
  );
}
