import { parentPort, workerData } from 'node:worker_threads';
import { codeOf } from '../faults/causes.ts';
import { type ChoreReply, type ChoreRequest, chores } from './chores.ts';

function answer({ name, order }: ChoreRequest): ChoreReply {
  try {
    return { output: chores[name](order) };
  } catch (error) {
    return { problem: String(error), code: codeOf(error) };
  }
}

parentPort?.postMessage(answer(workerData as ChoreRequest));
