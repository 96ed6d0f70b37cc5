import { parentPort, workerData } from 'node:worker_threads';
import { codeOf } from '../../faults/causes.ts';
import { type BackupJobReply, type BackupJobRequest, backupJobs } from './jobs.ts';

async function answer({ name, order }: BackupJobRequest): Promise<BackupJobReply> {
  try {
    return { output: await (backupJobs[name] as (order: unknown) => unknown)(order) };
  } catch (error) {
    return { problem: String(error), code: codeOf(error) };
  }
}

void answer(workerData as BackupJobRequest).then((reply) => parentPort?.postMessage(reply));
