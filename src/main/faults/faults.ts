import { join } from 'node:path';
import { inspect } from 'node:util';
import { Listeners } from '../../base/listeners.ts';
import { Refusal } from '../../base/result.ts';
import { causeOf, sentenceAbout } from './causes.ts';
import { appendToLog } from './error-log.ts';

/** Where everything that goes wrong ends up. */
export class Faults {
  /** Told when a fault shows that the database is damaged. */
  readonly damage = new Listeners();
  readonly logFile: string;

  constructor(folder: string) {
    this.logFile = join(folder, 'errors.log');
  }

  /** Logs a fault, and gives a sentence about it for the user. */
  readonly explain = (fault: unknown): string => {
    const text = typeof fault === 'string' ? fault : inspect(fault);
    console.error(text);
    appendToLog(this.logFile, text);
    if (causeOf(fault) === 'damage') this.damage.tell();
    return fault instanceof Refusal ? fault.message : sentenceAbout(fault);
  };
}
