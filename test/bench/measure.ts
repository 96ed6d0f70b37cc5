import { Deadline } from '../../src/games/search/deadline.ts';

/** The processor time that this thread has used. Unlike the wall clock, it does not count waiting for a busy machine. */
export function processorMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export const processorDeadline = (ms) => new Deadline(ms, undefined, processorMs);

/** What `work` returns, and the processor time that it took. */
export function timed(work) {
  const began = processorMs();
  const result = work();
  return { result, ms: processorMs() - began };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)];
}

export const median = (values) => percentile(values, 50);
export const asPercent = (fraction) => `${(fraction * 100).toFixed(1)}%`;

let lastProgressAt = performance.now();

/** Shows that a long section is alive, on standard error and not too often. */
export function progress(text) {
  if (performance.now() - lastProgressAt < 10_000) return;
  lastProgressAt = performance.now();
  console.error(`    … ${text}`);
}

/** Prints one figure, with its target if it has one: `{ target: 'under 50 ms', isMet }`. */
export function report(name, figure, goal?) {
  const verdict = goal ? `  [${goal.isMet ? 'met' : 'MISSED'}: ${goal.target}]` : '';
  console.log(`  ${name}: ${figure}${verdict}`);
}
