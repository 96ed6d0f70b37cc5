import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { range } from '../../src/base/arrays.ts';
import { playMove } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { played } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, mean, progress, report } from './measure.ts';
import { say } from '../words.ts';

const fillerEngine = createFillerEngine();

const GAMES = 1000;
const hard = levelPlayer(fillerEngine, 'hard');

function firstSeatsPoints(choices) {
  const random = new Random(choices.seed);
  let { state } = played(filler, choices);
  while (state.turn !== null) state = unwrap(playMove(filler, state, hard(state, random))).state;
  progress(`${choices.seed} of ${GAMES} games`);
  return state.winner === 'draw' ? 0.5 : 1 - state.winner;
}

export default function run() {
  for (const { id, name } of filler.ranking.variants) {
    const [any, fair] = [false, true].map((isFair) =>
      asPercent(mean(range(GAMES).map((seed) => firstSeatsPoints({ preset: id, fair: isFair, seed })))),
    );
    report(`${say(name)}, the first seat's points when hard plays hard`, `${any} on any deal, ${fair} on a fair one`);
  }
}
