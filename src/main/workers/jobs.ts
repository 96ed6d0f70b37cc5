// What the worker can be asked. Main imports only the types, so that no engine is loaded there.
import { firstEarnedIn, type SeatedGame } from '../../features/achievements/achievements.ts';
import { analysePosition, type Analysis, type Progress } from '../../features/coach/analysis.ts';
import { teach, type Lesson, type Teachable } from '../../features/coach/lesson.ts';
import { takeLook } from '../../features/coach/look.ts';
import type { Look } from '../../features/coach/reviewer.ts';
import { findPar } from '../../features/daily/par.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { chooseMoveAs } from '../../games/choose-move.ts';
import type { SearchContext } from '../../games/engine.ts';
import { createEngines } from '../../games/engines.ts';
import type { GameState } from '../../games/game.ts';
import type { Strength } from '../../games/levels.ts';
import { games, type GameId } from '../../games/registry.ts';

/** What a job has beside its input. */
export interface JobContext extends SearchContext {
  readonly isCancelled: () => boolean;
  /** Sends main what is known so far. */
  readonly report: (progress: Progress) => void;
}

const engines = createEngines();

/** Where the search finds no win, par is still one. */
const parOf = (record: GameRecord, { deadline }: SearchContext): number =>
  Math.max(1, findPar(engines[record.gameId], record, deadline).margin);

export const jobs = {
  chooseMove: (input: { gameId: GameId; state: GameState; strength: Strength }, context: SearchContext): string =>
    chooseMoveAs(input.strength, engines[input.gameId], games[input.gameId].ladder, input.state, context),
  analyse: (input: { gameId: GameId; state: GameState; moves?: string[] }, context: JobContext): Analysis =>
    analysePosition(engines[input.gameId], input.state, { ...context, moves: input.moves }, context.report),
  look: (input: Look & { gameId: GameId }, { isCancelled }: JobContext): Analysis =>
    takeLook(engines[input.gameId], input, isCancelled),
  teach: (fault: Teachable, { isCancelled }: JobContext): Lesson => teach(fault, engines[fault.gameId], isCancelled),
  findPar: parOf,
  findAchievements: ({ played, held }: { played: SeatedGame[]; held: string[] }, context: SearchContext): string[][] =>
    firstEarnedIn(played, held, (record) => parOf(record, context)),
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
