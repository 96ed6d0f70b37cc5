import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { type Board, POINT } from '../../../src/games/filler/engine/board.ts';
import { filler } from '../../../src/games/filler/index.ts';
import type { FillerState } from '../../../src/games/filler/state.ts';
import { playMove } from '../../../src/games/play.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { bestAtDepth } from '../../../src/games/search/root.ts';

export interface Style {
  readonly depth: number;
  /** How often a move is random, so that the games hold the poor positions that a search also meets. */
  readonly whims: number;
}

export interface Turn {
  readonly state: FillerState;
  /** The search's estimate of the mover's final margin. */
  readonly score: number;
  readonly isWhim: boolean;
}

/** Seven games in ten are Advanced, two Classic, and one is on a custom board. */
function startOf(seed: number): FillerState {
  const random = new Random(seed);
  const custom = { columns: 5 + random.below(10), rows: 5 + random.below(10), withPowerUps: true };
  const kind = seed % 10;
  const choices = kind === 0 ? custom : { preset: kind <= 2 ? 'classic' : 'advanced' };
  return filler.rules.start(filler.setupSchema.parse({ seed, ...choices }));
}

/** A whole game by the weights that `board` has, and seat 0's final margin. */
export function selfPlay(board: Board, seed: number, { depth, whims }: Style): { turns: Turn[]; lead: number } {
  const random = new Random(seed);
  const turns: Turn[] = [];
  let state = startOf(seed);
  while (state.turn !== null) {
    const search = board.setUp(state).fullSearch({ random, deadline: new Deadline(Infinity) });
    const best = bestAtDepth(search, depth, random);
    const move = random.fraction() < whims ? random.pick(board.legalMoves()) : best;
    turns.push({ state, score: search.valueOf(best, depth) / POINT, isWhim: move !== best });
    state = unwrap(playMove(filler, state, String(move))).state;
  }
  return { turns, lead: state.scores[0] - state.scores[1] };
}
