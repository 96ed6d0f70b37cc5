import { createConnect4Engine } from '../../src/games/connect4/engine/index.ts';
import { masterBook } from '../../src/games/connect4/engine/master-book.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { COLUMN_NAMES } from '../../src/games/connect4/rules.ts';
import { range } from '../../src/base/arrays.ts';
import { MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { Random } from '../../src/base/random.ts';
import { carefulLine, stateAfter } from '../unit/games/connect4/positions.ts';
import { played } from '../unit/helpers.ts';
import { describeHardest, proveCold } from './connect4-cold-proof.ts';
import { describeTally, duel, levelPlayer } from './duel.ts';
import { asPercent, processorDeadline, report, timed } from './measure.ts';
import { provenOutcome } from '../../src/games/move-value.ts';

const connect4Engine = createConnect4Engine();

const PAIRS = 50;
const SLIPS = 0.1;
const REVIEW_MS = 400;

const master = levelPlayer(connect4Engine, 'master');

/** Keeps a win or a draw where a short analysis can, and now and then slips: the case that tests Master most. */
function slippingPlayer(state, random) {
  const values = connect4Engine.analyse(state, { random, deadline: processorDeadline(10) });
  const choices = random.fraction() < SLIPS ? values : values.filter(({ chances }) => chances === values[0].chances);
  return random.pick(choices).move;
}

function playRefereedGames() {
  const turns = [];
  const recordedMaster = (state, random) => {
    const move = master(state, random);
    turns.push({ position: Position.of(state), column: COLUMN_NAMES.indexOf(move) });
    return move;
  };
  const openings = range(PAIRS).map(() => played(connect4, {}));
  const tally = duel(connect4, openings, recordedMaster, slippingPlayer);
  report('Master against a strong player that slips', describeTally(tally));

  const offBook = turns.filter(({ position }) => masterBook().find(position) === null);
  const proofs = offBook.map(({ position }) => proveCold(position));
  const errors = offBook.filter(
    ({ position, column }, index) => proveCold(position, [column]).outcome < proofs[index].outcome,
  );
  report('Its moves off the book', `${offBook.length}, of which ${errors.length} gave away a win or a draw`, {
    target: 'none',
    isMet: errors.length === 0,
  });
  report('Proving those positions from an empty table', describeHardest(proofs));
  return tally.slowestMs;
}

function measureAnalysis() {
  for (const discs of [6, 10, 14, 18]) {
    const runs = range(10).map((seed) => {
      const state = stateAfter(carefulLine(discs, seed));
      return timed(() =>
        connect4Engine.analyse(state, { random: new Random(seed), deadline: processorDeadline(REVIEW_MS) }),
      );
    });
    const values = runs.flatMap(({ result }) => result);
    const proven = values.filter((value) => provenOutcome(value) !== null).length / values.length;
    const slowest = Math.max(...runs.map(({ ms }) => ms));
    report(
      `Analysis of random positions of ${discs} discs`,
      `${asPercent(proven)} of moves proven, slowest ${slowest.toFixed(0)} ms`,
      {
        target: `within ${REVIEW_MS} ms`,
        isMet: slowest <= REVIEW_MS,
      },
    );
  }
}

export default function run() {
  // Openings that Master would not have played are the ones that it cannot solve in time.
  const strange = range(10).map((seed) => timed(() => master(stateAfter(carefulLine(4, seed)), new Random(seed))).ms);
  const slowest = Math.max(playRefereedGames(), ...strange);
  report("Master's slowest answer", `${slowest.toFixed(0)} ms`, {
    target: `within ${MASTER_THINKING_MS} ms`,
    isMet: slowest <= MASTER_THINKING_MS,
  });
  measureAnalysis();
}
