import { parentPort } from 'node:worker_threads';
import { GameFile } from './game-file.ts';
import type { ReaderNews, ReaderRequest } from './reader-thread.ts';

const file = new GameFile();
const tell = (news: ReaderNews): void => parentPort?.postMessage(news);

parentPort?.on('message', ({ job, input }: ReaderRequest) => {
  tell({ reply: file[job](input as never, (progress) => tell({ progress })) });
});
