import { parentPort, workerData } from 'node:worker_threads';
import { codeOf } from '../faults/causes.ts';
import { type BackupJobReply, type BackupJobRequest, backupJobs } from './jobs.ts';

function answer({ name, order }: BackupJobRequest): BackupJobReply {
  try {
    return { output: backupJobs[name](order) };
  } catch (error) {
    return { problem: String(error), code: codeOf(error) };
  }
}

parentPort?.postMessage(answer(workerData as BackupJobRequest));
