// Holds each of Master's moves against the exact scores, in games against a strong player that slips.
import { range } from '../../src/base/arrays.ts';
import { createConnect4Engine } from '../../src/games/connect4/engine/index.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { scoreBook } from '../../src/games/connect4/engine/score-book.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { COLUMN_NAMES } from '../../src/games/connect4/rules.ts';
import { MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer } from './duel.ts';
import { report } from './measure.ts';

const PAIRS = 50;
const SLIPS = 0.1;

const engine = createConnect4Engine();
const master = levelPlayer(engine, 'master');
const referee = new Solver(22, scoreBook());

/** Keeps a win or a draw where a short analysis can, and now and then slips: the case that tests Master most. */
function slippingPlayer(state, random) {
  const values = engine.analyse(state, { random, deadline: Deadline.afterNodes(10_000) });
  const choices = random.fraction() < SLIPS ? values : values.filter(({ chances }) => chances === values[0].chances);
  return random.pick(choices).move;
}

function scoreOf(position, columns?) {
  const proof = new Proof(referee, position, columns);
  proof.findScore(new Deadline(Infinity));
  return proof.lower;
}

export default function run() {
  const turns = [];
  const recordedMaster = (state, random) => {
    const move = master(state, random);
    turns.push({ position: Position.of(state), column: COLUMN_NAMES.indexOf(move) });
    return move;
  };
  const openings = range(PAIRS).map(() => played(connect4, {}));
  const tally = duel(connect4, openings, recordedMaster, slippingPlayer);
  report('Master against a strong player that slips', describeTally(tally));

  const errors = turns.filter(({ position, column }) => scoreOf(position, [column]) < scoreOf(position));
  report('Its moves', `${turns.length}, of which ${errors.length} had less than the best score`, {
    target: 'none',
    isMet: errors.length === 0,
  });
  report('Its slowest answer', `${tally.slowestMs.toFixed(0)} ms`, {
    target: `within ${MASTER_THINKING_MS} ms`,
    isMet: tally.slowestMs <= MASTER_THINKING_MS,
  });
}
