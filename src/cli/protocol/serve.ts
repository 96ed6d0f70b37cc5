import { inspect } from 'node:util';
import { excerpt, type Message, message, type MessageCode } from '../../base/message.ts';
import { failure, ok, Refusal, type Result } from '../../base/result.ts';
import { OutOfTime } from '../../games/search/deadline.ts';
import type { Terminal } from '../streams.ts';
import { inEnglish } from '../words.ts';
import { OPERATIONS } from './operations.ts';
import { isObject, type Request } from './request.ts';

/** Turning a value back into JSON recurses, so depth has a limit as size has. */
const DEEPEST_NESTING = 32;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return depth > 0 && items.every((item) => nestsWithin(item, depth - 1));
}

function parseRequest(line: string): Result<Request> {
  if (line.includes('\0')) return failure('not-utf-8');
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return failure('not-json', { text: excerpt(line) });
  }
  if (!isObject(request)) return failure('not-an-object');
  return nestsWithin(request, DEEPEST_NESTING) ? ok(request) : failure('nested-too-deeply', { most: DEEPEST_NESTING });
}

/** A message with a `problem` only says where that is, as in "Move 3: …". A program wants to know what it is. */
function codeOf({ code, params }: Message): MessageCode {
  const problem = params?.problem;
  return typeof problem === 'object' && 'code' in problem ? codeOf(problem) : code;
}

const errorReply = (reason: Message): object => ({ error: inEnglish(reason), code: codeOf(reason) });

function answer(request: Request, terminal: Terminal): object {
  const { op } = request;
  if (typeof op !== 'string' || !Object.hasOwn(OPERATIONS, op)) {
    const operations = Object.keys(OPERATIONS).join(', ');
    if (typeof op !== 'string') return errorReply(message('no-operation', { operations }));
    return errorReply(message('unknown-operation', { text: excerpt(op), operations }));
  }
  try {
    return OPERATIONS[op](request);
  } catch (error) {
    if (error instanceof Refusal) return errorReply(error.reason);
    if (error instanceof OutOfTime) return errorReply(message('out-of-time'));
    terminal.warn(inspect(error));
    return errorReply(message('internal-fault', { fault: String(error) }));
  }
}

/** Answers each line of input with a line of JSON, until the input ends. */
export function serveEngine(terminal: Terminal): void {
  for (const line of terminal.lines) {
    if (line.ok && line.value.trim() === '') continue;
    const request = line.ok ? parseRequest(line.value) : line;
    const reply = request.ok ? { id: request.value.id, ...answer(request.value, terminal) } : errorReply(request.error);
    terminal.write(`${JSON.stringify(reply)}\n`);
  }
}
