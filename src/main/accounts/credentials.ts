import { DAY_MS } from '../../base/days.ts';
import { DAYS_TO_RESET } from '../../features/accounts/calls.ts';
import type { StoredPassword } from '../../features/accounts/stored-user.ts';
import type { Facts } from '../data/facts.ts';
import type { Secrets } from './passwords.ts';

/** How long a password that was given for a seat, at a game or an evening, goes on counting. */
const ADMISSION_MS = DAY_MS / 2;

const NONE = { hash: null, recoveryHashes: [], changedAt: 0, wrongTries: 0, lastWrongAt: 0 };

/** What stands between a user and somebody else at the keyboard. It belongs to this computer. */
export class Credentials {
  readonly #table: Facts['passwords'];
  readonly #wallClock: () => number;

  constructor({ passwords }: Facts, wallClock: () => number) {
    this.#table = passwords;
    this.#wallClock = wallClock;
  }

  /** A reset that has fallen due reads as no password. It is stored only at the next log-in, in case the clock is wrong. */
  of(userId: number): StoredPassword & { readonly resetsAt: number | null } {
    const stored = this.#storedOf(userId);
    const resetsAt = stored.resetAskedAt === undefined ? null : stored.resetAskedAt + DAYS_TO_RESET * DAY_MS;
    return resetsAt !== null && resetsAt <= this.#wallClock()
      ? { ...stored, hash: null, resetsAt: null }
      : { ...stored, resetsAt };
  }

  /** `earlierHashes` are those of the recovery codes that go on working. */
  set(userId: number, { hash, recoveryHash }: Secrets, earlierHashes: readonly string[] = []): void {
    const recoveryHashes = [...earlierHashes, ...(recoveryHash ? [recoveryHash] : [])];
    const changedAt = Math.max(this.#wallClock(), this.#storedOf(userId).changedAt + 1);
    this.#table.put({ ...NONE, id: userId, hash, recoveryHashes, changedAt });
  }

  /** Asking again does not put it off. */
  askForReset(userId: number): void {
    const { hash, resetsAt } = this.of(userId);
    if (hash !== null && resetsAt === null) this.#change(userId, { resetAskedAt: this.#wallClock() });
  }

  addWrongTry(userId: number): void {
    this.#change(userId, { wrongTries: this.#storedOf(userId).wrongTries + 1, lastWrongAt: this.#wallClock() });
  }

  /** The right password calls a reset off. As a rule this writes nothing, so a full disk keeps nobody from logging in. */
  noteRightTry(userId: number): void {
    const { hash, wrongTries, resetAskedAt } = this.of(userId);
    if (wrongTries > 0 || resetAskedAt !== undefined)
      this.#change(userId, { hash, wrongTries: 0, resetAskedAt: undefined });
  }

  admit(userId: number): void {
    if (this.of(userId).hash !== null) this.#change(userId, { admittedAt: this.#wallClock() });
  }

  /** Whether the user needs no password, or gave it for a seat not long ago. */
  isAdmitted(userId: number): boolean {
    const { hash, admittedAt = -Infinity } = this.of(userId);
    return hash === null || Math.abs(this.#wallClock() - admittedAt) <= ADMISSION_MS;
  }

  setNewcomer(userId: number, isNewcomer: boolean): void {
    this.#change(userId, { isNewcomer: isNewcomer || undefined });
  }

  #storedOf(userId: number): StoredPassword {
    return this.#table.summaryOf(userId) ?? { ...NONE, id: userId };
  }

  #change(userId: number, change: Partial<StoredPassword>): void {
    this.#table.put({ ...this.#storedOf(userId), ...change });
  }
}
