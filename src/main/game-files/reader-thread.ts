import { Worker } from 'node:worker_threads';
import type { ReadingProgress } from '../../features/game-files/calls.ts';
import type { GameFile } from './game-file.ts';

type Job = keyof GameFile;

export interface ReaderRequest {
  readonly job: Job;
  readonly input: unknown;
}

export type ReaderNews = { readonly progress: ReadingProgress } | { readonly reply: unknown };

/** A `GameFile` on another thread. */
export interface ReaderThread {
  /** Null if the thread is stopped before it answers. `moved` are buffers in `input` that are handed over, not copied. */
  run<Name extends Job>(
    job: Name,
    input: Parameters<GameFile[Name]>[0],
    moved?: readonly ArrayBuffer[],
  ): Promise<ReturnType<GameFile[Name]> | null>;
  stop(): void;
}

export type StartReader = (report?: (progress: ReadingProgress) => void) => ReaderThread;

export const readerOnThread =
  (workerFile: string): StartReader =>
  (report) => {
    const worker = new Worker(workerFile);
    // The thread answers in the order in which it is asked.
    const waiting: PromiseWithResolvers<unknown>[] = [];
    let hasEnded = false;
    worker.on('message', (news: ReaderNews) =>
      'progress' in news ? report?.(news.progress) : waiting.shift()?.resolve(news.reply),
    );
    worker.on('error', (error) => waiting.shift()?.reject(error));
    worker.on('exit', () => {
      hasEnded = true;
      for (const { resolve } of waiting.splice(0)) resolve(null);
    });
    return {
      async run<Name extends Job>(job: Name, input: unknown, moved?: readonly ArrayBuffer[]) {
        if (hasEnded) return null;
        const answer = Promise.withResolvers<unknown>();
        waiting.push(answer);
        worker.postMessage({ job, input } satisfies ReaderRequest, moved);
        return (await answer.promise) as ReturnType<GameFile[Name]> | null;
      },
      stop: () => void worker.terminate(),
    };
  };
