// The work that reads a whole database or file. It runs on a thread of its own, so that no move ever waits for it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Result } from '../../../base/result.ts';
import { type OlderUsers, parseOlderUsers } from '../../../features/transfer/older-users.ts';
import { backUp, checkRows } from './checking.ts';
import { copyChecked } from './copies.ts';
import { replaceRows, stageRestore } from './restoring.ts';

async function readOlderUsers({ file }: { readonly file: string }): Promise<Result<OlderUsers>> {
  const { decodeText } = await import('../../../features/game-files/decode.ts');
  const text = decodeText(readFileSync(file));
  return text.ok ? parseOlderUsers(text.value) : text;
}

export const backupJobs = { backUp, checkRows, copyChecked, stageRestore, replaceRows, readOlderUsers };

type BackupJobs = typeof backupJobs;
type OrderOf<Name extends keyof BackupJobs> = Parameters<BackupJobs[Name]>[0];
type OutputOf<Name extends keyof BackupJobs> = Awaited<ReturnType<BackupJobs[Name]>>;

export type RunBackupJob = <Name extends keyof BackupJobs>(name: Name, order: OrderOf<Name>) => Promise<OutputOf<Name>>;

export interface BackupJobRequest {
  readonly name: keyof BackupJobs;
  readonly order: unknown;
}

/** An error's code does not survive the way between threads, unless it travels by itself. */
export type BackupJobReply = { readonly output: unknown } | { readonly problem: string; readonly code: string };

/** Starts a thread for each job, which ends with it. */
export function backupJobsOnThread(workerFile: string): RunBackupJob {
  return async <Name extends keyof BackupJobs>(name: Name, order: OrderOf<Name>): Promise<OutputOf<Name>> => {
    const worker = new Worker(workerFile, { workerData: { name, order } satisfies BackupJobRequest });
    const [reply] = (await once(worker, 'message')) as [BackupJobReply];
    if ('problem' in reply) throw Object.assign(new Error(reply.problem), { code: reply.code });
    return reply.output as OutputOf<Name>;
  };
}
