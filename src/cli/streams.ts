// All of this blocks: a packaged app with no display dies at the first turn of the event loop.
import { readSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { failure, ok, type Result } from '../base/result.ts';

/** Room for the largest pasted game, even if JSON escapes each of its characters. */
export const LONGEST_LINE_BYTES = 8 * 2 ** 20;

const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 0x0a;
const LONGEST_WAIT_MS = 20;

/** What a command sees of the world. */
export interface Terminal {
  /** Each line of input, or why it was refused. */
  readonly lines: Iterator<Result<string>, void> & Iterable<Result<string>>;
  write(text: string): void;
  /** A line for standard error. */
  warn(message: string): void;
}

/** Thrown when whoever read our output has gone, as `head` does. */
export class OutputClosed extends Error {}

const hasCode = (error: unknown, codes: readonly string[]): boolean =>
  error instanceof Error && 'code' in error && codes.includes(String(error.code));

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** A descriptor that the parent left non-blocking fails instead of waiting, so the waiting is done here. */
function whenReady(transfer: () => number): number {
  for (let waitMs = 0.05; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    try {
      return transfer();
    } catch (error) {
      if (!hasCode(error, ['EAGAIN', 'EINTR'])) throw error;
      Atomics.wait(neverSignalled, 0, 0, waitMs);
    }
  }
}

function* chunksOf(read: (into: Buffer) => number): Generator<Buffer, void> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  try {
    for (let size; (size = whenReady(() => read(buffer))) > 0;) yield Buffer.from(buffer.subarray(0, size));
  } catch (error) {
    // How the end shows on Windows, on a terminal that hung up, and where there never was any input.
    if (!hasCode(error, ['EOF', 'EIO', 'EBADF', 'ECONNRESET'])) throw error;
  }
}

/** Lines are cut as bytes and decoded whole, so a character may span reads. An over-long one is not kept. */
export function* linesOf(read: (into: Buffer) => number): Generator<Result<string>, void> {
  const decoder = new TextDecoder();
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    size += piece.length;
    if (size <= LONGEST_LINE_BYTES) pieces.push(piece);
  };
  const finish = (): Result<string> => {
    const line =
      size > LONGEST_LINE_BYTES
        ? failure('line-too-long', { megabytes: LONGEST_LINE_BYTES / 2 ** 20 })
        : ok(decoder.decode(Buffer.concat(pieces)).replace(/\r$/, ''));
    [pieces, size] = [[], 0];
    return line;
  };

  for (const chunk of chunksOf(read)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield finish();
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield finish();
}

/** `write` may take only a part of what it is offered. */
export function writeAll(write: (bytes: Buffer) => number, text: string): void {
  try {
    for (let rest = Buffer.from(text); rest.length > 0;) rest = rest.subarray(whenReady(() => write(rest)));
  } catch (error) {
    throw hasCode(error, ['EPIPE', 'EOF', 'ECONNRESET']) ? new OutputClosed() : error;
  }
}

/** A Windows console would take bytes for its own code page. Node's streams give it Unicode, and block for a terminal. */
function writeTo(descriptor: 1 | 2, text: string): void {
  if (isatty(descriptor)) (descriptor === 1 ? process.stdout : process.stderr).write(text);
  else writeAll((bytes) => writeSync(descriptor, bytes), text);
}

export const standardTerminal = (): Terminal => ({
  lines: linesOf((into) => readSync(0, into)),
  write: (text) => writeTo(1, text),
  warn: (message) => writeTo(2, `parlour: ${message}\n`),
});
