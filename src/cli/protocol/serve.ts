import { inspect } from 'node:util';
import { failure, ok, Refusal, type Result } from '../../base/result.ts';
import { OutOfTime } from '../../games/search/deadline.ts';
import { quote } from '../../games/words.ts';
import type { Terminal } from '../streams.ts';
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
  if (line.includes('\0')) return failure('That line is not UTF-8 text. It may be UTF-16.');
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return failure(`${quote(line)} is not valid JSON. Write one whole request on each line.`);
  }
  if (!isObject(request)) return failure('A request must be a JSON object.');
  return nestsWithin(request, DEEPEST_NESTING)
    ? ok(request)
    : failure(`That request is nested too deeply: the limit is ${DEEPEST_NESTING} levels.`);
}

function answer(request: Request, terminal: Terminal): object {
  const { op } = request;
  if (typeof op !== 'string' || !Object.hasOwn(OPERATIONS, op)) {
    const problem = typeof op === 'string' ? `There is no operation ${quote(op)}` : 'The request names no operation';
    return { error: `${problem}; "op" must be one of ${Object.keys(OPERATIONS).join(', ')}.` };
  }
  try {
    return OPERATIONS[op](request);
  } catch (error) {
    if (error instanceof Refusal || error instanceof OutOfTime) return { error: error.message };
    terminal.warn(inspect(error));
    return { error: `A fault in Parlour stopped this request (${String(error)}).` };
  }
}

/** Answers each line of input with a line of JSON, until the input ends. */
export function serveEngine(terminal: Terminal): void {
  for (const line of terminal.lines) {
    if (line.ok && line.value.trim() === '') continue;
    const request = line.ok ? parseRequest(line.value) : line;
    const reply = request.ok ? { id: request.value.id, ...answer(request.value, terminal) } : { error: request.error };
    terminal.write(`${JSON.stringify(reply)}\n`);
  }
}
