import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';

export const LARGEST_LOG_BYTES = 256 * 1024;
const LONGEST_ENTRY = 4000;

/** Adds an entry, and drops the older half of a log that has grown too large. It never throws. */
export function appendToLog(file: string, text: string): void {
  try {
    appendFileSync(file, `${new Date().toISOString()} ${text.slice(0, LONGEST_ENTRY)}\n\n`);
    if (statSync(file).size <= LARGEST_LOG_BYTES) return;
    const newerHalf = readFileSync(file).subarray(-LARGEST_LOG_BYTES / 2);
    writeFileSync(file, newerHalf.subarray(newerHalf.indexOf('\n\n') + 2));
  } catch {
    // The fault being logged may well be this very disk, and there is nowhere else to say so.
  }
}
