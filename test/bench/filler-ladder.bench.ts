import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { range } from '../../src/base/arrays.ts';
import { played } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { climbLadder } from './ladder.ts';
import { report } from './measure.ts';
import { say } from '../words.ts';

const fillerEngine = createFillerEngine();

const DEALS = 200;

export default function run() {
  const deals = range(DEALS).map((seed) => played(filler, { seed }));
  const tally = duel(filler, deals, levelPlayer(fillerEngine, 'hard'), levelPlayer(fillerEngine, 'easy'));
  report('Advanced, hard against easy', describeTally(tally), {
    target: 'at least 75%',
    isMet: shareOfPoints(tally) >= 0.75,
  });
  for (const { id, name } of filler.ranking.variants) {
    climbLadder(say(name), filler, fillerEngine, (seed) => ({ preset: id, seed }));
  }
}
