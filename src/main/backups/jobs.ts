// The work that reads a whole database. It runs on a thread of its own, so that no move ever waits for it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { copyChecked, type CopyOrder } from './copies.ts';
import { stageRestore } from './restoring.ts';

export const backupJobs = { copyChecked, stageRestore };

type BackupJobs = typeof backupJobs;

export type RunBackupJob = <Name extends keyof BackupJobs>(
  name: Name,
  order: CopyOrder,
) => Promise<ReturnType<BackupJobs[Name]>>;

export interface BackupJobRequest {
  readonly name: keyof BackupJobs;
  readonly order: CopyOrder;
}

/** An error's code does not survive the way between threads, unless it travels by itself. */
export type BackupJobReply = { readonly output: unknown } | { readonly problem: string; readonly code: string };

/** Starts a thread for each job, which ends with it. */
export function backupJobsOnThread(workerFile: string): RunBackupJob {
  return async <Name extends keyof BackupJobs>(name: Name, order: CopyOrder) => {
    const worker = new Worker(workerFile, { workerData: { name, order } satisfies BackupJobRequest });
    const [reply] = (await once(worker, 'message')) as [BackupJobReply];
    if ('problem' in reply) throw Object.assign(new Error(reply.problem), { code: reply.code });
    return reply.output as ReturnType<BackupJobs[Name]>;
  };
}
