import { Listeners } from '../../base/listeners.ts';
import { refusal } from '../../base/result.ts';
import type { Avatar } from '../../features/accounts/avatars.ts';
import type { Login, NewRecoveryCode, User } from '../../features/accounts/calls.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../features/settings/settings.ts';
import type { Store } from '../data/store.ts';
import type { Users } from '../data/users.ts';
import { Guard } from './guard.ts';
import { secretsFor } from './secrets.ts';

/** Who is logged in. Every call that acts for a user takes that user from here, never from the window. */
export class Accounts {
  readonly changes = new Listeners();
  /** Told just before the present user stops being logged in. */
  readonly leaving = new Listeners();
  readonly guard: Guard;
  readonly #store: Store;
  readonly #users: Users;
  readonly #admittedIds = new Set<number>();
  #userId: number | null;

  constructor(store: Store) {
    this.guard = new Guard(store.credentials);
    this.#store = store;
    this.#users = store.users;
    const [first, ...others] = store.users.list();
    this.#userId = first && !first.hasPassword && others.length === 0 ? first.id : null;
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
    const deletedUsers = this.#store.deletedUsers.list();
    return { me, myUid: me && this.#users.uidOf(me.id), users, deletedUsers, settings: this.settings };
  }

  requireUserId(): number {
    if (this.#userId === null) throw refusal('not-logged-in');
    return this.#userId;
  }

  async signUp(name: string, password: string, avatar: Avatar): Promise<NewRecoveryCode> {
    const { hashes, recoveryCode } = await secretsFor(password);
    // It waits for any restore, which would give the new user's number to somebody else.
    await this.guard.queue.run(() => this.#become(this.#users.add(name, avatar, hashes.password, hashes.recoveryCode)));
    return recoveryCode;
  }

  logIn(userId: number, password: string): Promise<void> {
    return this.guard.withCredential(userId, { password }, () => this.#become(this.#requireUser(userId).id));
  }

  /** It also brings back a deleted user, who may have forgotten their password like anybody else. */
  recover(userId: number, recoveryCode: string, newPassword: string): Promise<NewRecoveryCode> {
    return this.guard.withCredential(userId, { recoveryCode }, async () => {
      const secrets = await secretsFor(newPassword);
      if (!this.#users.find(userId)) this.#store.deletedUsers.bringBack(userId);
      this.#store.credentials.setHashes(userId, secrets.hashes);
      this.#become(userId);
      return secrets.recoveryCode;
    });
  }

  undoDeletion(userId: number, password: string): Promise<void> {
    return this.guard.withCredential(userId, { password }, () => {
      this.#store.deletedUsers.bringBack(userId);
      this.#become(userId);
    });
  }

  logOut(): void {
    this.#become(null);
  }

  /** Lets another user sit down once. See `useAdmission`. */
  async admit(userId: number, password: string): Promise<void> {
    const hostId = this.requireUserId();
    await this.guard.withCredential(userId, { password }, () => this.#requireUser(userId));
    if (this.#userId === hostId) this.#admittedIds.add(userId);
  }

  /** Refuses a user who has not given their password, and uses it up, so that it starts no second game. */
  useAdmission(userId: number): void {
    const user = this.#requireUser(userId);
    const mayPlay = userId === this.requireUserId() || !user.hasPassword || this.#admittedIds.delete(userId);
    if (!mayPlay) throw refusal('not-admitted', { name: user.name });
  }

  rename(name: string): void {
    this.#users.rename(this.requireUserId(), name);
    this.changes.tell();
  }

  /** An empty `newPassword` removes the password. */
  changePassword(password: string, newPassword: string): Promise<NewRecoveryCode> {
    const userId = this.requireUserId();
    return this.guard.withCredential(userId, { password }, async () => {
      const { hashes, recoveryCode } = await secretsFor(newPassword);
      this.#store.credentials.setHashes(userId, hashes);
      this.changes.tell();
      return recoveryCode;
    });
  }

  deleteMe(password: string): Promise<void> {
    const userId = this.requireUserId();
    return this.guard.withCredential(userId, { password }, () => {
      this.#store.deletedUsers.add(userId);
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
  }
}
