import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { isExact } from '../../src/games/move-value.ts';
import { playMove } from '../../src/games/play.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { median, progress, report, sum, timed } from './measure.ts';

const GAMES = 10;
/** What a review allows a position that the engine calls solvable: about 6 s. */
const NODES = 6000 * 1024;
const GAME_MS = 6000;

const engine = createFillerEngine();
const medium = levelPlayer(engine, 'medium');

/** The analysis of each solvable position of a game, with its time. */
function analysesOf(choices) {
  const random = new Random(choices.seed);
  const analyses = [];
  for (let { state } = played(filler, choices); state.turn !== null;) {
    const context = { random: new Random(0), deadline: Deadline.afterNodes(NODES) };
    if (engine.isSolvable(state)) analyses.push(timed(() => engine.analyse(state, context)));
    state = unwrap(playMove(filler, state, medium(state, random))).state;
  }
  progress(`${choices.seed} of ${GAMES} games`);
  return analyses;
}

export default function run() {
  const before = process.memoryUsage.rss();
  for (const preset of ['classic', 'advanced']) {
    const games = range(GAMES).map((seed) => analysesOf({ preset, fair: 2, seed }));
    const [positions, times] = [games.flat(), games.map((game) => sum(game.map(({ ms }) => ms)))];
    const proven = positions.filter(({ result }) => result.every(isExact)).length;
    report(`${preset}, solvable positions with every move proven`, `${proven} of ${positions.length}`, {
      target: 'all',
      isMet: proven === positions.length,
    });
    report(
      `${preset}, the time for a whole game's`,
      `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, and ${Math.max(...positions.map(({ ms }) => ms)).toFixed(0)} ms for one position`,
      { target: `a median of ${GAME_MS} ms or less`, isMet: median(times) <= GAME_MS },
    );
  }
  report('Memory added to the process', `${((process.memoryUsage.rss() - before) / 2 ** 20).toFixed(0)} MB`);
}
