// What the worker can be asked. Main imports only the types, so that no engine is loaded there.
import { type Analysis, analysePosition } from '../../core/coach/analysis.ts';
import type { SearchContext } from '../../games/engine.ts';
import { engines } from '../../games/engines.ts';
import type { GameState } from '../../games/game.ts';
import type { Level } from '../../games/levels.ts';
import type { MoveValue } from '../../games/move-value.ts';
import type { GameId } from '../../games/registry.ts';

export const jobs = {
  chooseMove: (input: { gameId: GameId; state: GameState; level: Level }, thinking: SearchContext): string =>
    engines[input.gameId].chooseMove(input.state, input.level, thinking),
  analyse: (input: { gameId: GameId; state: GameState }, thinking: SearchContext): Analysis =>
    analysePosition(engines[input.gameId], input.state, thinking),
  /** What a move does on the board. Left a proof, an engine would give only that. */
  explain: ({ gameId, state, value }: { gameId: GameId; state: GameState; value: MoveValue }): string =>
    engines[gameId].explain(state, { ...value, proof: null }),
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly ms: number;
  readonly seed: number;
  /** Shared memory, set to 1 to cancel: a searching thread reads no messages. */
  readonly cancelled: Int32Array;
}

/** Null if the job ran out of time or was cancelled before it had an answer. */
export type JobReply = { readonly output: unknown } | null;
