// The work that would hold main for too long. Each job runs on a thread of its own, so that none waits for another.
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Result } from '../../base/result.ts';
import { parseOlderUsers, type OlderUsers } from '../../features/transfer/older-users.ts';
import { deriveKey } from '../accounts/passwords.ts';
import { Thread } from '../workers/thread.ts';
import { copyIfSound } from './copies.ts';
import { findNews } from './news.ts';

async function readOlderUsers({ file }: { readonly file: string }): Promise<Result<OlderUsers>> {
  const { decodeText } = await import('../../features/game-files/decode.ts');
  const text = decodeText(readFileSync(file));
  return text.ok ? parseOlderUsers(text.value) : text;
}

export const dataJobs = { copyIfSound, findNews, readOlderUsers, deriveKey };

export type RunDataJob = Thread<typeof dataJobs>['run'];

export const dataJobsOnThreads =
  (workerFile: string): RunDataJob =>
  (name, input, onProgress) => {
    const thread = new Thread<typeof dataJobs>(new Worker(workerFile));
    return thread.run(name, input, onProgress).finally(() => thread.stop());
  };
