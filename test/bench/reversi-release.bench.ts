// Master against the Master of release 1.0, at equal time. `--peer release=FOLDER` gives a checkout of that release.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Random } from '../../src/base/random.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played, playOut } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { processorMs, report } from './measure.ts';

const THINKING_MS = 40;
const OPENING_PLIES = 6;
/** An opening that favours one side by more discs than this would decide both of its games. */
const MOST_BIAS = 2;

const engine = createReversiEngine();

function evenOpenings(shape, count) {
  const openings = [];
  for (let seed = 0; openings.length < count; seed++) {
    const random = new Random(seed);
    const steps = playOut(reversi, played(reversi, { shape }).state, random).slice(0, OPENING_PLIES);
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

/** How many of Master's moves in a game against itself are those of the release, when both count nodes for time. */
function compareOnHex(theirs, TheirDeadline) {
  const ours = createReversiEngine();
  const thinking = (Kind, ply) => {
    let readings = 0;
    return { random: new Random(ply), deadline: new Kind(150, undefined, () => readings++) };
  };
  let [same, all] = [0, 0];
  for (let { state } of evenOpenings('hex', 2)) {
    for (; state.turn !== null; all++) {
      const move = ours.chooseMove(state, 'master', thinking(Deadline, all));
      same += Number(move === theirs.chooseMove(state, 'master', thinking(TheirDeadline, all)));
      state = reversi.rules.apply(state, state.turn, move).value.state;
    }
  }
  report('hex, moves that are the same after as many nodes', `${same} of ${all}`, {
    target: 'all',
    isMet: same === all,
  });
}

export default async function run({ peers }) {
  if (!peers.release) return report('skipped', 'give --peer release=FOLDER, a checkout of release 1.0');
  const load = (path) => import(pathToFileURL(resolve(peers.release, 'src', 'games', path)).href);
  const { reversiEngine: theirs } = await load('reversi/engine/index.ts');
  const { Deadline: TheirDeadline } = await load('search/deadline.ts');
  compareOnHex(theirs, TheirDeadline);

  const defender = (state, random) =>
    theirs.chooseMove(state, 'master', { random, deadline: new TheirDeadline(THINKING_MS, undefined, processorMs) });
  const tally = duel(reversi, evenOpenings('square', 50), levelPlayer(engine, 'master', THINKING_MS), defender);
  report(`Othello at ${THINKING_MS} ms a move`, describeTally(tally), {
    target: 'at least 70%',
    isMet: shareOfPoints(tally) >= 0.7,
  });
}
