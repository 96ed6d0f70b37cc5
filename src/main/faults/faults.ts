import { join } from 'node:path';
import { inspect } from 'node:util';
import type { Catalogue } from '../../base/catalogue.ts';
import { Listeners } from '../../base/listeners.ts';
import type { Message } from '../../base/message.ts';
import { Refusal } from '../../base/result.ts';
import { causeOf, messageAbout } from './causes.ts';
import { appendToLog } from './error-log.ts';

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
