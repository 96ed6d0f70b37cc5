import { setImmediate as nextTurn } from 'node:timers/promises';
import { isFaster, type OlderUser, type OlderUsers, PREDECESSOR } from '../../features/transfer/older-users.ts';
import { AVATARS } from '../../features/accounts/avatars.ts';
import {
  changesSomething,
  type ImportOutcome,
  type ImportPreview,
  type ImportRow,
} from '../../features/transfer/calls.ts';
import type { Store } from '../data/store.ts';

/** Main takes a breath after this many. */
const USERS_AT_ONCE = 50;

/** An older program's users, read but not yet taken in. */
export class PendingImport {
  readonly #store: Store;
  readonly #read: OlderUsers;
  readonly #unlockedIds: Set<number>;

  /** Whoever imports has already given their own password, to log in. */
  constructor(store: Store, read: OlderUsers, importerId: number) {
    this.#store = store;
    this.#read = read;
    this.#unlockedIds = new Set([importerId]);
  }

  async preview(): Promise<ImportPreview> {
    const { problems, merges } = this.#read;
    const rows = [];
    for await (const batch of this.#batches()) rows.push(...batch);
    return { rows, problems, merges };
  }

  unlock(userId: number): void {
    this.#unlockedIds.add(userId);
  }

  /** Gives how many players it added or changed. If it is cut short, importing the file again does the rest. */
  async apply(): Promise<number> {
    const { users, earlierRecords } = this.#store;
    let count = 0;
    for await (const batch of this.#batches()) {
      this.#store.atomically(() => {
        for (const { name, ms, userId } of batch.filter(changesSomething)) {
          const avatar = AVATARS[count++ % AVATARS.length];
          earlierRecords.put(PREDECESSOR.gameId, name, { userId: userId ?? users.add(name, avatar, null), ms });
        }
      });
    }
    return count;
  }

  async *#batches(): AsyncGenerator<ImportRow[]> {
    const { users } = this.#read;
    for (let start = 0; start < users.length; start += USERS_AT_ONCE, await nextTurn())
      yield users.slice(start, start + USERS_AT_ONCE).map((user) => this.#rowFor(user));
  }

  #rowFor({ name, ms }: OlderUser): ImportRow {
    const imported = this.#store.earlierRecords.find(PREDECESSOR.gameId, name);
    const userId = imported?.userId ?? this.#store.users.idNamed(name);
    return { name, ms, userId, outcome: this.#outcomeFor(userId, isFaster(ms, imported?.ms ?? null)) };
  }

  #outcomeFor(userId: number | null, isNews: boolean): ImportOutcome {
    if (userId === null) return 'new-user';
    if (!isNews) return 'unchanged';
    const user = this.#store.users.find(userId);
    if (!user) return 'deleted-user';
    return user.hasPassword && !this.#unlockedIds.has(userId) ? 'needs-password' : 'new-record';
  }
}
