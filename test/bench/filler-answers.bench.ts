import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { POWER_UPS } from '../../src/games/filler/pieces.ts';
import { playMove } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { scatteredBoard } from '../unit/games/filler/boards.ts';
import { played } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { processorDeadline, progress, report, timed } from './measure.ts';

const fillerEngine = createFillerEngine();

const HARD_MS = 200;
const MASTER_MS = 200;
const ANALYSIS_MS = 20;
const MASTER_POSITIONS = 15;

const BOARDS = {
  Classic: { preset: 'classic' },
  Advanced: { preset: 'advanced' },
  '16 by 16': { columns: 16, rows: 16, withPowerUps: true },
  '16 by 16, a power-up on every cell': scatteredBoard({ columns: 16, rows: 16 }, 0, POWER_UPS, 1),
};

function positionsOfGame(choices) {
  const [hard, random] = [levelPlayer(fillerEngine, 'hard'), new Random(0)];
  const states = [];
  for (let { state } = played(filler, choices); state.turn !== null;) {
    states.push(state);
    state = unwrap(playMove(filler, state, hard(state, random))).state;
  }
  return states;
}

function slowest(states, answer) {
  return Math.max(...states.map((state, index) => timed(() => answer(state, new Random(index))).ms));
}

const analyse = (state, random) => fillerEngine.analyse(state, { random, deadline: processorDeadline(ANALYSIS_MS) });

export default function run() {
  for (const [name, choices] of Object.entries(BOARDS)) {
    progress(name);
    const states = positionsOfGame(choices);
    const some = states.filter((_, ply) => ply % Math.ceil(states.length / MASTER_POSITIONS) === 0);
    const hard = slowest(states, levelPlayer(fillerEngine, 'hard'));
    const master = slowest(some, levelPlayer(fillerEngine, 'master', MASTER_MS));
    report(`${name}, slowest of hard`, `${hard.toFixed(0)} ms`, { target: `${HARD_MS} ms`, isMet: hard <= HARD_MS });
    report(`${name}, slowest of master given ${MASTER_MS} ms`, `${master.toFixed(0)} ms`);
    report(`${name}, slowest analysis given ${ANALYSIS_MS} ms`, `${slowest(states, analyse).toFixed(0)} ms`);
  }
}
