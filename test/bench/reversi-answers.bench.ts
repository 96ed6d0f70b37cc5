// How long Master and the analysis take on every board, from the start of a game to its end.
import { getHeapStatistics } from 'node:v8';
import { range } from '../../src/base/arrays.ts';
import { MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { Random } from '../../src/base/random.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { LARGEST_RADIUS, SQUARE_SIZES } from '../../src/games/reversi/setup.ts';
import { endgame } from '../unit/games/reversi/positions.ts';
import { processorDeadline, report, timed } from './measure.ts';

const reversiEngine = createReversiEngine();

const BOARDS = [
  ...range(LARGEST_RADIUS - 1).map((index) => ({ radius: index + 2 })),
  ...SQUARE_SIZES.map((size) => ({ size })),
];
/** The start, the middle game, and the edge of the solver's reach. */
const EMPTIES = [Infinity, 40, 23, 19, 12];
const HURRIED_ANALYSIS_MS = 20;

function slowest(states, ms, work) {
  const thinking = () => ({ random: new Random(1), deadline: processorDeadline(ms) });
  return Math.max(...states.map((state) => timed(() => work(state, thinking())).ms));
}

export default function run() {
  for (const choices of BOARDS) {
    const states = EMPTIES.map((empties, seed) => endgame(choices, seed, empties));
    const master = slowest(states, MASTER_THINKING_MS, (state, thinking) =>
      reversiEngine.chooseMove(state, 'master', thinking),
    );
    const analysis = slowest(states, HURRIED_ANALYSIS_MS, reversiEngine.analyse);
    report(
      Object.entries(choices)[0].join(' '),
      `Master's slowest answer ${master.toFixed(0)} ms, slowest ${HURRIED_ANALYSIS_MS} ms analysis ${analysis.toFixed(0)} ms`,
      { target: `Master within ${MASTER_THINKING_MS} ms`, isMet: master <= MASTER_THINKING_MS },
    );
  }
  report(
    'memory outside the heap, with every board used',
    `${(getHeapStatistics().external_memory / 2 ** 20).toFixed(0)} MB`,
  );
}
