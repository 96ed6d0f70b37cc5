import { Listeners } from '../../base/listeners.ts';
import { message, type Message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import type { Avatar } from '../../features/accounts/avatars.ts';
import type { Login, NewRecoveryCode, User } from '../../features/accounts/calls.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../features/settings/settings.ts';
import type { Credentials } from './credentials.ts';
import { Guard, type GuardDependencies } from './guard.ts';
import { hashRecoveryCode, secretsFor } from './passwords.ts';
import type { Users } from './users.ts';

interface AccountDependencies extends GuardDependencies {
  readonly notify: (notice: Message) => void;
}

/** Who is logged in. Every call that acts for a user takes that user from here, never from the window. */
export class Accounts {
  readonly changes = new Listeners();
  /** Told just before the present user stops being logged in. */
  readonly leaving = new Listeners();
  readonly guard: Guard;
  readonly #dependencies: AccountDependencies;
  readonly #users: Users;
  readonly #credentials: Credentials;
  readonly #admittedIds = new Set<number>();
  #userId: number | null = null;

  constructor(dependencies: AccountDependencies) {
    this.guard = new Guard(dependencies);
    this.#dependencies = dependencies;
    this.#users = dependencies.store.users;
    this.#credentials = dependencies.store.credentials;
    // Somebody who is alone, with no password, need not choose themselves. An offer to erase somebody has to be seen.
    const [first, ...others] = [
      ...this.#users.list(),
      ...this.#users.listDeleted().filter(({ daysLeft }) => !daysLeft),
    ];
    if (first && others.length === 0 && !first.hasPassword && !this.#users.isDeleted(first.id)) this.#become(first.id);
  }

  get userId(): number | null {
    return this.#userId;
  }

  get settings(): Settings {
    return this.#userId === null ? DEFAULT_SETTINGS : this.#users.settingsOf(this.#userId);
  }

  get login(): Login {
    const users = this.#users.list();
    const me = users.find(({ id }) => id === this.#userId) ?? null;
    return { me, users, deletedUsers: this.#users.listDeleted(), settings: this.settings };
  }

  requireUserId(): number {
    if (this.#userId === null) throw refusal('not-logged-in');
    return this.#userId;
  }

  async signUp(name: string, password: string, avatar: Avatar): Promise<NewRecoveryCode> {
    const secrets = await secretsFor(password, this.#dependencies.deriveKey);
    const userId = this.#dependencies.store.atomically(() => {
      const id = this.#users.add(name, avatar);
      this.#credentials.set(id, secrets);
      return id;
    });
    this.#become(userId);
    return secrets.recoveryCode;
  }

  logIn(userId: number, password: string): Promise<void> {
    return this.guard.withCredential(userId, { password }, () => this.#become(this.#requireUser(userId).id));
  }

  /** It ends that code and any later one. It also brings back a deleted user, who can forget like anybody else. */
  recover(userId: number, recoveryCode: string, newPassword: string): Promise<NewRecoveryCode> {
    return this.guard.withCredential(userId, { recoveryCode }, async () => {
      const secrets = await secretsFor(newPassword, this.#dependencies.deriveKey);
      const { recoveryHashes } = this.#credentials.of(userId);
      const earlier = recoveryHashes.slice(0, recoveryHashes.indexOf(hashRecoveryCode(recoveryCode)));
      this.#credentials.set(userId, secrets, earlier);
      this.#users.setDeleted(userId, false);
      this.#become(userId);
      return secrets.recoveryCode;
    });
  }

  askForReset(userId: number): void {
    this.#credentials.askForReset(userId);
    this.changes.tell();
  }

  undoDeletion(userId: number, password: string): Promise<void> {
    return this.guard.withCredential(userId, { password }, () => {
      this.#users.setDeleted(userId, false);
      this.#become(userId);
    });
  }

  /** Anybody may, once a deleted user's days are up. */
  erase(userId: number): void {
    const deleted = this.#users.listDeleted().find(({ id }) => id === userId);
    if (deleted?.daysLeft !== 0) throw refusal('no-such-deleted-user');
    this.#dependencies.store.erase(userId);
    this.changes.tell();
  }

  logOut(): void {
    this.#become(null);
  }

  /** Lets another user sit down once. See `useAdmission`. */
  async admit(userId: number, password: string): Promise<void> {
    const hostId = this.requireUserId();
    await this.guard.withCredential(userId, { password }, () => this.#credentials.admit(this.#requireUser(userId).id));
    if (this.#userId === hostId) this.#admittedIds.add(userId);
  }

  /** Refuses a user who has not just given their password, and uses it up, so that it starts no second game. */
  useAdmission(userId: number): void {
    const { name, hasPassword } = this.#requireUser(userId);
    const isUnused = userId === this.requireUserId() || !hasPassword || this.#admittedIds.delete(userId);
    if (!isUnused) throw refusal('not-admitted', { name });
    this.requireAdmitted(userId);
  }

  /** Refuses a user in the other seat whose password has lapsed. */
  requireAdmitted(userId: number): void {
    if (userId !== this.#userId && !this.#credentials.isAdmitted(userId))
      throw refusal('not-admitted', { name: this.#requireUser(userId).name });
  }

  rename(name: string): void {
    this.#users.rename(this.requireUserId(), name);
    this.changes.tell();
  }

  /** An empty `newPassword` removes the password. The old one's recovery code goes with it. */
  changePassword(password: string, newPassword: string): Promise<NewRecoveryCode> {
    const userId = this.requireUserId();
    return this.guard.withCredential(userId, { password }, async () => {
      const secrets = await secretsFor(newPassword, this.#dependencies.deriveKey);
      const { hash, recoveryHashes } = this.#credentials.of(userId);
      this.#credentials.set(userId, secrets, hash === null ? recoveryHashes : recoveryHashes.slice(0, -1));
      this.changes.tell();
      return secrets.recoveryCode;
    });
  }

  deleteMe(password: string): Promise<void> {
    const userId = this.requireUserId();
    return this.guard.withCredential(userId, { password }, () => {
      this.#users.setDeleted(userId, true);
      this.logOut();
    });
  }

  setAvatar(avatar: Avatar): void {
    this.#users.setAvatar(this.requireUserId(), avatar);
    this.changes.tell();
  }

  changeSettings(change: Partial<Settings>): void {
    this.#users.changeSettings(this.requireUserId(), change);
    this.changes.tell();
  }

  #requireUser(userId: number): User {
    const user = this.#users.find(userId);
    if (!user) throw refusal('no-such-user');
    return user;
  }

  #become(userId: number | null): void {
    this.leaving.tell();
    this.#userId = userId;
    this.#admittedIds.clear();
    this.changes.tell();
    if (userId === null || !this.#credentials.of(userId).isNewcomer) return;
    this.#dependencies.notify(message('arrived-without-password', { name: this.#requireUser(userId).name }));
    this.#credentials.setNewcomer(userId, false);
  }
}
