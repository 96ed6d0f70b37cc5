import { DAY_MS } from '../../base/days.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { Avatar } from '../../features/accounts/avatars.ts';
import { DAYS_BEFORE_ERASING, MOST_USERS, type DeletedUser, type User } from '../../features/accounts/calls.ts';
import { byName, nameKey, tidyName } from '../../features/accounts/names.ts';
import type { StoredAccount, StoredUser } from '../../features/accounts/stored-user.ts';
import type { Player } from '../../features/play/record.ts';
import { randomId } from '../../features/schemas.ts';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../features/settings/settings.ts';
import type { Facts } from '../data/facts.ts';
import type { Credentials } from './credentials.ts';

/** Two computers can give one name to two people. Whoever signed up later then has a number after it. */
function withDistinctNames(all: readonly StoredUser[]): Map<number, StoredUser> {
  const taken = new Set<string>();
  const named = all
    .toSorted((a, b) => a.createdAt - b.createdAt || a.id - b.id)
    .map((user) => {
      let { name } = user;
      for (let number = 2; taken.has(nameKey(name)); number++) name = `${user.name} (${number})`;
      taken.add(nameKey(name));
      return [user.id, { ...user, name }] as const;
    });
  return new Map(named);
}

/** Everybody who has signed up. One who has deleted themselves is hidden, until they come back or are erased. */
export class Users {
  readonly #facts: Facts;
  readonly #credentials: Credentials;
  readonly #wallClock: () => number;
  readonly #byId: () => Map<number, StoredUser>;

  constructor(facts: Facts, credentials: Credentials, wallClock: () => number) {
    this.#facts = facts;
    this.#credentials = credentials;
    this.#wallClock = wallClock;
    this.#byId = facts.users.derive(() => withDistinctNames(facts.users.all()));
  }

  list(): User[] {
    return this.#everybody().filter(({ id }) => !this.isDeleted(id));
  }

  listDeleted(): DeletedUser[] {
    return this.#everybody().flatMap((user) => {
      const { deletedAt } = this.#accountOf(user.id);
      const daysGone = Math.max(0, Math.floor((this.#wallClock() - Number(deletedAt)) / DAY_MS));
      return deletedAt === null ? [] : [{ ...user, daysLeft: Math.max(0, DAYS_BEFORE_ERASING - daysGone) }];
    });
  }

  find(id: number): User | null {
    const stored = this.#byId().get(id);
    return stored && !this.isDeleted(id) ? this.#toUser(stored) : null;
  }

  /** True of a deleted user too. */
  exists(id: number): boolean {
    return this.#byId().has(id);
  }

  isDeleted(id: number): boolean {
    return this.#accountOf(id).deletedAt !== null;
  }

  /** An erased user leaves a guest with no name behind. */
  orGuest(player: Player): Player {
    return player.kind === 'user' && !this.exists(player.userId) ? { kind: 'guest' } : player;
  }

  /** A deleted user keeps their name until they are erased. */
  named(name: string): User | null {
    const found = this.#byId()
      .values()
      .find((user) => nameKey(user.name) === nameKey(name));
    return found ? this.#toUser(found) : null;
  }

  requireRoomFor(count: number): void {
    if (count > 0 && this.#byId().size + count > MOST_USERS) throw refusal('too-many-users', { most: MOST_USERS });
  }

  add(typedName: string, avatar: Avatar): number {
    this.requireRoomFor(1);
    const [id, name, now] = [randomId(), this.#requireFreeName(typedName, null), this.#wallClock()];
    this.#facts.users.put({ id, name, avatar, createdAt: now, namedAt: now, otherIds: [] });
    return id;
  }

  rename(id: number, typedName: string): void {
    this.#restyle(id, { name: this.#requireFreeName(typedName, id) });
  }

  setAvatar(id: number, avatar: Avatar): void {
    this.#restyle(id, { avatar });
  }

  setDeleted(id: number, isDeleted: boolean): void {
    this.#facts.accounts.put({ ...this.#accountOf(id), deletedAt: isDeleted ? this.#wallClock() : null });
  }

  /** A stored value that this release has no use for gives way to the default. */
  settingsOf(id: number): Settings {
    const { settings } = this.#accountOf(id);
    const known = Object.entries(settingsSchema.shape).filter(
      ([key, schema]) => schema.safeParse(settings[key]).success,
    );
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known.map(([key]) => [key, settings[key]])) };
  }

  changeSettings(id: number, change: Partial<Settings>): void {
    const account = this.#accountOf(id);
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.#facts.accounts.put({ ...account, settings: { ...account.settings, ...Object.fromEntries(given) } });
  }

  #everybody(): User[] {
    return [...this.#byId().values()].sort(byName).map((stored) => this.#toUser(stored));
  }

  #toUser({ id, name, avatar }: StoredUser): User {
    const { hash, resetsAt } = this.#credentials.of(id);
    return { id, name, avatar, hasPassword: hash !== null, resetsAt };
  }

  #accountOf(id: number): StoredAccount {
    return this.#facts.accounts.summaryOf(id) ?? { id, settings: {}, deletedAt: null };
  }

  /** It counts as later than what it replaces, even if that came from a computer whose clock is ahead. */
  #restyle(id: number, change: Partial<Pick<StoredUser, 'name' | 'avatar'>>): void {
    const stored = this.#facts.users.summaryOf(id);
    if (stored)
      this.#facts.users.put({ ...stored, ...change, namedAt: Math.max(this.#wallClock(), stored.namedAt + 1) });
  }

  #requireFreeName(typedName: string, forId: number | null): string {
    const name = unwrap(tidyName(typedName));
    const holder = this.named(name);
    if (!holder || holder.id === forId) return name;
    throw refusal(this.isDeleted(holder.id) ? 'name-kept-for-deleted' : 'name-taken');
  }
}
