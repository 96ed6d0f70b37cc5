// How long the analysis takes to give every column's exact score, from an empty table, as the coach asks for it.
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { createConnect4Engine } from '../../src/games/connect4/engine/index.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { carefulLine, play, stateAfter } from '../unit/games/connect4/positions.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, median, percentile, progress, report, timed } from './measure.ts';

const GAMES = 60;
const LEVELS = ['easy', 'medium', 'hard'];
/** The first positions past the book, which are the slowest of all. */
const HARDEST = { discs: [8, 9, 10], each: 50 };

const engine = createConnect4Engine();

/** Every position of a game between two levels. */
function positionsOfGame(seed) {
  const random = new Random(seed);
  const players = range(2).map(() => levelPlayer(engine, random.pick(LEVELS)));
  const states = [];
  for (
    let state = connect4.rules.start({});
    state.turn !== null;
    state = play(state, players[state.turn](state, random))
  )
    states.push(state);
  return states;
}

function measure(name, states) {
  const times = states.map((state, index) => {
    progress(`${index} of ${states.length} positions`);
    return timed(() => engine.analyse(state, { random: new Random(0), deadline: new Deadline(Infinity) })).ms;
  });
  const quick = times.filter((ms) => ms <= 1000).length / times.length;
  const slowest = percentile(times, 100);
  report(
    `${times.length} ${name}`,
    `median ${median(times).toFixed(0)} ms, ${asPercent(quick)} within 1 s, slowest ${slowest.toFixed(0)} ms`,
    { target: '99% within 1 s, all within 5', isMet: quick >= 0.99 && slowest <= 5000 },
  );
}

export default function run() {
  measure(`positions of ${GAMES} games`, range(GAMES).flatMap(positionsOfGame));
  for (const discs of HARDEST.discs) {
    const states = range(HARDEST.each).map((seed) => stateAfter(carefulLine(discs, seed)));
    measure(`random positions of ${discs} discs`, states);
  }
}
