import { LEVELS } from '../../src/games/levels.ts';
import { played } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, randomPlayer, shareOfPoints } from './duel.ts';
import { asPercent, report } from './measure.ts';

const HURRIED_MASTER_MS = 60;
const FIXED_DEPTH_PAIRS = 200;
const MASTER_PAIRS = 30;

/** Plays each level against the one below. `choicesFor(index)` gives the set-up of each pair of games. */
export function climbLadder(name, game, engine, choicesFor) {
  const openings = (pairs) => Array.from({ length: pairs }, (_, index) => played(game, choicesFor(index)));
  const player = (level) => levelPlayer(engine, level, HURRIED_MASTER_MS);

  const bottom = duel(game, openings(FIXED_DEPTH_PAIRS), player('beginner'), randomPlayer(game));
  const lost = bottom.losses / (2 * FIXED_DEPTH_PAIRS);
  report(`${name}, beginner against random play`, `${describeTally(bottom)}, loses ${asPercent(lost)}`, {
    target: 'loses at least 25%',
    isMet: lost >= 0.25,
  });

  for (const [below, level] of LEVELS.slice(1).entries()) {
    const isMaster = level === 'master';
    const tally = duel(
      game,
      openings(isMaster ? MASTER_PAIRS : FIXED_DEPTH_PAIRS),
      player(level),
      player(LEVELS[below]),
    );
    report(
      `${name}, ${level}${isMaster ? ` at ${HURRIED_MASTER_MS} ms` : ''} against ${LEVELS[below]}`,
      `${describeTally(tally)}, slowest move ${tally.slowestMs.toFixed(0)} ms`,
      { target: 'at least 65%', isMet: shareOfPoints(tally) >= 0.65 },
    );
  }
}
