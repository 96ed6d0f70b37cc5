import { message, type Message } from '../../base/message.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import { Refusal, refusal } from '../../base/result.ts';
import type { Credentials, Hashes } from '../data/credentials.ts';
import { matchesHash } from './passwords.ts';
import { hashRecoveryCode } from './secrets.ts';

const FREE_TRIES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 60_000;

const waitAfter = (wrongTries: number): number =>
  wrongTries < FREE_TRIES ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (wrongTries - FREE_TRIES));

/** What somebody offers to show that they are a user. */
export type Credential = { readonly password: string } | { readonly recoveryCode: string };

async function whatIsWrongWith(credential: Credential, hashes: Hashes): Promise<Message | null> {
  if ('password' in credential) {
    const isRight = hashes.password === null || (await matchesHash(credential.password, hashes.password));
    return isRight ? null : message('wrong-password');
  }
  return hashRecoveryCode(credential.recoveryCode) === hashes.recoveryCode ? null : message('wrong-recovery-code');
}

/** Checks every password and recovery code, and makes whoever guesses wait. */
export class Guard {
  readonly queue = new SerialQueue();
  readonly #credentials: Credentials;
  /** When each user may be tried again, by the monotonic clock. */
  readonly #opensAt = new Map<number, number>();

  constructor(credentials: Credentials) {
    this.#credentials = credentials;
  }

  /** Runs `action` if the credential holds. Tries take turns, so many at once gain nothing, and a code works only once. */
  withCredential<Value>(userId: number, credential: Credential, action: () => Value | Promise<Value>): Promise<Value> {
    return this.queue.run(() => this.#check(userId, credential).then(action));
  }

  async #check(userId: number, credential: Credential): Promise<void> {
    const hashes = this.#credentials.hashesOf(userId);
    if (!hashes) throw refusal('no-such-user');
    if (hashes.password === null && 'password' in credential) return;
    const seconds = Math.ceil((this.#opensAtFor(userId) - performance.now()) / 1000);
    if (seconds > 0) throw refusal('too-many-tries', { seconds });

    const problem = await whatIsWrongWith(credential, hashes);
    if (problem === null) return this.#credentials.clearWrongTries(userId);
    this.#opensAt.set(userId, performance.now() + waitAfter(this.#credentials.wrongTriesOf(userId).count + 1));
    this.#credentials.addWrongTry(userId);
    throw new Refusal(problem);
  }

  /** The wall clock only carries a wait over a restart, and however wrong it is, it cannot make that wait longer. */
  #opensAtFor(userId: number): number {
    const { count, lastAt } = this.#credentials.wrongTriesOf(userId);
    const opensAt =
      this.#opensAt.get(userId) ?? performance.now() + waitAfter(count) - Math.max(0, Date.now() - lastAt);
    this.#opensAt.set(userId, opensAt);
    return opensAt;
  }
}
