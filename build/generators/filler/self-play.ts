import { Board } from '../../../src/games/filler/engine/board.ts';
import { type Evaluation, POINT } from '../../../src/games/filler/engine/search-board.ts';
import { SamplingSearch } from '../../../src/games/filler/engine/sampling-search.ts';
import { filler } from '../../../src/games/filler/index.ts';
import type { FillerState } from '../../../src/games/filler/state.ts';
import { playMove } from '../../../src/games/play.ts';
import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { bestAtDepth } from '../../../src/games/search/root.ts';

export interface Style {
  readonly evaluationOf: (board: Board) => Evaluation;
  readonly depth: number;
  /** How often a move is random, so that the games hold the poor positions that a search also meets. */
  readonly whims: number;
}

export interface Turn {
  readonly board: Board;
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

/** A whole game, and seat 0's final margin. */
export function selfPlay(seed: number, { evaluationOf, depth, whims }: Style): { turns: Turn[]; lead: number } {
  const random = new Random(seed);
  const turns: Turn[] = [];
  let state = startOf(seed);
  while (state.turn !== null) {
    const board = new Board(state);
    const search = new SamplingSearch(board, evaluationOf(board), random, new Deadline(Infinity), null);
    const best = bestAtDepth(search, depth, random);
    const move = random.fraction() < whims ? random.pick(board.legalMoves()) : best;
    turns.push({ board, score: search.valueOf(best, depth) / POINT, isWhim: move !== best });
    state = unwrap(playMove(filler, state, String(move))).state;
  }
  return { turns, lead: state.scores[0] - state.scores[1] };
}
