// The work that reads a whole database. It runs on a thread of its own, so that no move ever waits for it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { copyChecked, type CopyOrder } from './copies.ts';
import { stageRestore } from './restoring.ts';

export const chores = { copyChecked, stageRestore };

type Chores = typeof chores;

export type RunChore = <Name extends keyof Chores>(name: Name, order: CopyOrder) => Promise<ReturnType<Chores[Name]>>;

export interface ChoreRequest {
  readonly name: keyof Chores;
  readonly order: CopyOrder;
}

/** An error's code does not survive the way between threads, unless it travels by itself. */
export type ChoreReply = { readonly output: unknown } | { readonly problem: string; readonly code: string };

/** Starts a thread for each chore, which ends with it. */
export function choresOnThread(workerFile: string): RunChore {
  return async <Name extends keyof Chores>(name: Name, order: CopyOrder) => {
    const worker = new Worker(workerFile, { workerData: { name, order } satisfies ChoreRequest });
    const [reply] = (await once(worker, 'message')) as [ChoreReply];
    if ('problem' in reply) throw Object.assign(new Error(reply.problem), { code: reply.code });
    return reply.output as ReturnType<Chores[Name]>;
  };
}
