// Finds a daily board's par. It needs an engine, so it runs in the worker.
import { Random } from '../../base/random.ts';
import { unwrap } from '../../base/result.ts';
import type { Engine } from '../../games/engine.ts';
import type { GameState } from '../../games/game.ts';
import type { Level } from '../../games/levels.ts';
import { playMove, visibleState } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import type { Deadline } from '../../games/search/deadline.ts';
import type { GameRecord } from '../play/record.ts';
import { DAILY_LEVEL, replySeedAt } from './daily.ts';
import { marginOf } from './stars.ts';

/** Who finishes the trials for the player, each only if those before found no win. A change here changes pars. */
const STAND_INS: readonly Level[] = ['hard', 'medium', 'easy', 'beginner'];
/** Once it has found a win, the search starts no trial after this many moves. */
const MOVE_BUDGET = 8000;

export interface Par {
  readonly margin: number;
  /** The moves of both sides that reach it. */
  readonly line: readonly string[];
}

/**
 * Plays the board out against its fixed replies. Then, turn by turn along the best game so far, it tries each other move
 * and plays that out too. So a par is always a game that was played, though not always the best one that could be.
 */
export function findPar(engine: Engine, record: GameRecord, deadline: Deadline): Par {
  const { gameId, day, setup } = record;
  if (!day) throw new Error('Only a daily board has a par.');
  const game = games[gameId];
  const after = (state: GameState, move: string): GameState => unwrap(playMove(game, state, move)).state;
  let movesPlayed = 0;

  const playOut = (from: GameState, opening: readonly string[], standIn: Level): Par => {
    const line = [...opening];
    let state = from;
    for (; state.turn !== null; movesPlayed++) {
      deadline.check();
      const level = state.turn === 0 ? standIn : DAILY_LEVEL;
      const context = { random: new Random(replySeedAt(day, line.length)), deadline };
      const move = game.rules.automaticMove?.(state) ?? engine.chooseMove(visibleState(game, state), level, context);
      line.push(move);
      state = after(state, move);
    }
    return { margin: marginOf(state.scores), line };
  };

  const start = game.rules.start(setup);
  let best = playOut(start, [], STAND_INS[0]);
  for (const standIn of STAND_INS) {
    for (let [state, ply] = [start, 0]; state.turn !== null; state = after(state, best.line[ply++])) {
      const untried = state.turn === 0 ? game.rules.legalMoves(state).filter((move) => move !== best.line[ply]) : [];
      for (const move of untried) {
        if (movesPlayed >= MOVE_BUDGET && best.margin > 0) return best;
        const trial = playOut(after(state, move), [...best.line.slice(0, ply), move], standIn);
        if (trial.margin > best.margin) best = trial;
      }
    }
    if (best.margin > 0) break;
  }
  return best;
}
