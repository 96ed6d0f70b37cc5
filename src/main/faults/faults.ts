import { join } from 'node:path';
import { inspect } from 'node:util';
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Catalogue } from '../../base/catalogue.ts';
import { Listeners } from '../../base/listeners.ts';
import type { Message } from '../../base/message.ts';
import { Refusal } from '../../base/result.ts';
import { causeOf, messageAbout } from './causes.ts';

export const LARGEST_LOG_BYTES = 256 * 1024;
const LONGEST_ENTRY = 4000;

/** Adds an entry, and drops the older half of a log that has grown too large. It never throws. */
function appendToLog(file: string, text: string): void {
  try {
    appendFileSync(file, `${new Date().toISOString()} ${text.slice(0, LONGEST_ENTRY)}\n\n`);
    if (statSync(file).size <= LARGEST_LOG_BYTES) return;
    const newerHalf = readFileSync(file).subarray(-LARGEST_LOG_BYTES / 2);
    writeFileSync(file, newerHalf.subarray(newerHalf.indexOf('\n\n') + 2));
  } catch {
    // The fault being logged may well be this very disk, and there is nowhere else to say so.
  }
}

/** Where everything that goes wrong ends up. */
export class Faults {
  /** Told when a fault shows that the database is damaged. */
  readonly damage = new Listeners();
  readonly logFile: string;
  readonly #english: Catalogue;
  readonly #print: (text: string) => void;

  /** The log is in English, whatever the user's language. */
  constructor(folder: string, english: Catalogue, print: (text: string) => void = console.error) {
    this.#print = print;
    this.#english = english;
    this.logFile = join(folder, 'errors.log');
  }

  /** Logs a fault, and gives what to tell the user of it. */
  readonly explain = (fault: unknown): Message => {
    const details = typeof fault === 'string' ? fault : inspect(fault);
    const text = fault instanceof Refusal ? `${this.#english.format(fault.reason)}\n${details}` : details;
    this.#print(text);
    appendToLog(this.logFile, text);
    if (causeOf(fault) === 'damage') this.damage.tell();
    return fault instanceof Refusal ? fault.reason : messageAbout(fault);
  };
}
