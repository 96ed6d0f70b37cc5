import { refusal } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { Store } from '../store.ts';
import { hashRecoveryCode, matchesHash, type DeriveKey } from './passwords.ts';

const FREE_TRIES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 60_000;

const waitAfter = (wrongTries: number): number =>
  wrongTries < FREE_TRIES ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (wrongTries - FREE_TRIES));

/** What somebody offers to show that they are a user. */
export type Credential = { readonly password: string } | { readonly recoveryCode: string };

export interface GuardDependencies {
  readonly store: Store;
  readonly deriveKey: DeriveKey;
  readonly wallClock: () => number;
  /** Milliseconds on a clock that nobody can set. */
  readonly now: () => number;
}

/** Checks every password and recovery code, and makes whoever guesses wait. */
export class Guard {
  readonly #dependencies: GuardDependencies;
  readonly #queue = new SerialQueue();
  /** When each user may be tried again, by `now`. */
  readonly #opensAt = new Map<number, number>();

  constructor(dependencies: GuardDependencies) {
    this.#dependencies = dependencies;
  }

  /** Runs `action` if the credential holds. Tries take turns, so many at once gain nothing, and a code works only once. */
  withCredential<Value>(userId: number, credential: Credential, action: () => Value | Promise<Value>): Promise<Value> {
    return this.#queue.run(() => this.#check(userId, credential).then(action));
  }

  async #check(userId: number, credential: Credential): Promise<void> {
    const { store, deriveKey, now } = this.#dependencies;
    const { users, credentials } = store;
    if (!users.exists(userId)) throw refusal('no-such-user');
    const { hash, recoveryHashes, wrongTries } = credentials.of(userId);
    if (hash === null && 'password' in credential) return credentials.noteRightTry(userId);
    const seconds = Math.ceil((this.#opensAtFor(userId) - now()) / 1000);
    if (seconds > 0) throw refusal('too-many-tries', { seconds });

    const isRight =
      'password' in credential
        ? await matchesHash(credential.password, hash ?? '', deriveKey)
        : recoveryHashes.includes(hashRecoveryCode(credential.recoveryCode));
    if (isRight) return credentials.noteRightTry(userId);
    this.#opensAt.set(userId, now() + waitAfter(wrongTries + 1));
    credentials.addWrongTry(userId);
    throw refusal('password' in credential ? 'wrong-password' : 'wrong-recovery-code');
  }

  /** The wall clock only carries a wait over a restart, and however wrong it is, it cannot make that wait longer. */
  #opensAtFor(userId: number): number {
    const { store, wallClock, now } = this.#dependencies;
    const { wrongTries, lastWrongAt } = store.credentials.of(userId);
    const opensAt = this.#opensAt.get(userId) ?? now() + waitAfter(wrongTries) - Math.max(0, wallClock() - lastWrongAt);
    this.#opensAt.set(userId, opensAt);
    return opensAt;
  }
}
