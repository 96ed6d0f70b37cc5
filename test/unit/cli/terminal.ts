import { runTerminal } from '../../../src/cli/index.ts';
import { ok } from '../../../src/base/result.ts';

/** Runs a command line on `typed` lines, and tells what came of it. */
export function run(commandLine, typed = []) {
  const outcome = { output: '', warnings: [] };
  const exitCode = runTerminal(commandLine.split(' '), {
    lines: typed.map((line) => (typeof line === 'string' ? ok(line) : line)).values(),
    write: (text) => (outcome.output += text),
    warn: (message) => outcome.warnings.push(message),
  });
  return { ...outcome, exitCode };
}
