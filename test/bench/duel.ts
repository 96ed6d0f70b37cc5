import { MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { SEATS } from '../../src/games/seats.ts';
import { asPercent, processorDeadline, progress, timed } from './measure.ts';

// A player is a function from (visible state, random, the moves so far) to a move.

export const levelPlayer =
  (engine, level, ms = MASTER_THINKING_MS) =>
  (state, random) =>
    engine.chooseMove(state, level, { random, deadline: processorDeadline(level === 'master' ? ms : Infinity) });

export const randomPlayer = (game) => (state, random) => random.pick(game.rules.legalMoves(state));

/** Plays each opening (a replay, as `played` gives) from each of `seats`. The tally is the challenger's. */
export function duel(game, openings, challenger, defender, seats = SEATS) {
  const tally = { wins: 0, draws: 0, losses: 0, slowestMs: 0 };
  for (const [index, opening] of openings.entries()) {
    for (const seat of seats) {
      const random = new Random(2 * index + seat);
      const moves = opening.steps.map((step) => step.move);
      let { state } = opening;
      while (state.turn !== null) {
        const isChallenger = state.turn === seat;
        const visible = visibleState(game, state);
        const { result: move, ms } = timed(() => (isChallenger ? challenger : defender)(visible, random, moves));
        if (isChallenger) tally.slowestMs = Math.max(tally.slowestMs, ms);
        moves.push(move);
        state = unwrap(playMove(game, state, move)).state;
      }
      if (state.winner === 'draw') tally.draws++;
      else tally[state.winner === seat ? 'wins' : 'losses']++;
      progress(`${describeTally(tally)} of ${2 * openings.length} games`);
    }
  }
  return tally;
}

export const shareOfPoints = ({ wins, draws, losses }) => (wins + draws / 2) / (wins + draws + losses);

export const describeTally = (tally) =>
  `${asPercent(shareOfPoints(tally))} (+${tally.wins} =${tally.draws} −${tally.losses})`;
