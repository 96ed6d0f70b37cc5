import { parentPort } from 'node:worker_threads';
import { GameFile } from './game-file.ts';
import type { ReaderNews, ReaderRequest } from './reader-thread.ts';

const file = new GameFile();
const tell = (news: ReaderNews, moved?: ArrayBuffer[]): void => parentPort?.postMessage(news, moved);

parentPort?.on('message', ({ job, input }: ReaderRequest) => {
  const reply = file[job](input as never, (progress) => tell({ progress }));
  const value: unknown = reply.ok ? reply.value : null;
  // A picture is megabytes, which main need not copy.
  const { bytes } = Object(value) as { bytes?: Uint8Array<ArrayBuffer> };
  tell({ reply }, bytes && [bytes.buffer]);
});
