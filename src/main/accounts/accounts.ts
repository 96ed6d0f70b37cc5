import { Listeners } from '../../core/listeners.ts';
import { Refusal } from '../../games/result.ts';
import type { Avatar } from '../../shared/avatars.ts';
import type { Login, User } from '../../shared/calls/accounts.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import type { Users } from '../store/users.ts';
import { hashPassword, matchesHash } from './passwords.ts';

/** Who is logged in. Every call that acts for a user takes that user from here, never from the window. */
export class Accounts {
  readonly changes = new Listeners();
  /** Told just before the present user stops being logged in. */
  readonly leaving = new Listeners();
  readonly #users: Users;
  readonly #admittedIds = new Set<number>();
  #userId: number | null;

  constructor(users: Users) {
    this.#users = users;
    const [first, ...others] = users.list();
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
    return { me, users, settings: this.settings, admittedIds: [...this.#admittedIds] };
  }

  requireUserId(): number {
    if (this.#userId === null) throw new Refusal('Log in first.');
    return this.#userId;
  }

  async signUp(name: string, password: string, avatar: Avatar): Promise<void> {
    const hash = password === '' ? null : await hashPassword(password);
    this.#become(this.#users.add(name, avatar, hash));
  }

  async logIn(userId: number, password: string): Promise<void> {
    await this.#checkPassword(userId, password);
    this.#become(userId);
  }

  logOut(): void {
    this.#become(null);
  }

  /** Lets another user take the second seat, until the present one logs out. */
  async admit(userId: number, password: string): Promise<void> {
    const hostId = this.requireUserId();
    await this.#checkPassword(userId, password);
    if (this.#userId === hostId) this.#admittedIds.add(userId);
    this.changes.tell();
  }

  requireAdmitted(userId: number): void {
    const user = this.#requireUser(userId);
    const mayPlay = userId === this.requireUserId() || !user.hasPassword || this.#admittedIds.has(userId);
    if (!mayPlay) throw new Refusal(`${user.name} has to enter their password first.`);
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
    if (!user) throw new Refusal('There is no such user.');
    return user;
  }

  async #checkPassword(userId: number, password: string): Promise<void> {
    const hash = this.#users.passwordHashOf(this.#requireUser(userId).id);
    if (hash !== null && !(await matchesHash(password, hash))) throw new Refusal('That password is wrong.');
  }

  #become(userId: number | null): void {
    this.leaving.tell();
    this.#userId = userId;
    this.#admittedIds.clear();
    this.changes.tell();
  }
}
