import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, mean, progress, report } from './measure.ts';

const QUICK_GAMES = 2000;
/** Master's own second a move would take hours. These are about 30 ms, and the second that solves Classic. */
const MASTER_NODES = { advanced: 30_000, classic: 1_000_000 };
const MASTER_GAMES = { advanced: 240, classic: 20 };
/** Fewer do for any deal, where the figures are far from even. */
const SHARE_FOR_ANY_DEAL = 0.25;

const engine = createFillerEngine();
const [easy, hard] = [levelPlayer(engine, 'easy'), levelPlayer(engine, 'hard')];
const master = (nodes) => (state, random) =>
  engine.chooseMove(state, 'master', { random, deadline: Deadline.afterNodes(nodes) });

/** The first seat's margin in each game. No seed here is one that the deals were screened with. */
function margins(choices, players, games) {
  return range(games).map((seed) => {
    const random = new Random(seed);
    let { state } = played(filler, { ...choices, seed });
    while (state.turn !== null) {
      state = unwrap(playMove(filler, state, players[state.turn](visibleState(filler, state), random))).state;
    }
    progress(`${seed} of ${games} games`);
    return state.scores[0] - state.scores[1];
  });
}

const shareOf = (results) => mean(results.map((margin) => (1 + Math.sign(margin)) / 2));

function reportMasters(name, choices, games) {
  const player = master(MASTER_NODES[choices.preset]);
  const results = margins(choices, [player, player], games);
  const [share, margin] = [shareOf(results), mean(results.map(Math.abs))];
  report(
    `${name}, between masters`,
    `the first seat takes ${asPercent(share)} of ${games} games, by a mean margin either way of ${margin.toFixed(1)}`,
    choices.fair && { target: '42 to 58%, and 7 or less', isMet: Math.abs(share - 0.5) <= 0.08 && margin <= 7 },
  );
}

function reportGreed(name, choices, games) {
  const share = shareOf(margins(choices, [easy, hard], games));
  report(
    `${name}, easy moving first against hard`,
    `${asPercent(share)} of ${games} games`,
    choices.fair && choices.preset === 'advanced' && { target: 'at most 6%', isMet: share <= 0.06 },
  );
}

export default function run() {
  for (const preset of ['advanced', 'classic']) {
    for (const [kind, fair, share] of [
      ['fair deals', 2, 1],
      ['any deal', false, SHARE_FOR_ANY_DEAL],
    ]) {
      reportGreed(`${preset}, ${kind}`, { preset, fair }, share * QUICK_GAMES);
      reportMasters(`${preset}, ${kind}`, { preset, fair }, share * MASTER_GAMES[preset]);
    }
  }
}
