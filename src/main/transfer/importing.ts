import { isFaster, type OlderUser, type OlderUsers, PREDECESSOR } from '../../core/older-users.ts';
import { AVATARS } from '../../shared/avatars.ts';
import { changesSomething, type ImportOutcome, type ImportPreview, type ImportRow } from '../../shared/calls/data.ts';
import type { Store } from '../store/store.ts';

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

  get preview(): ImportPreview {
    const { users, ...remarks } = this.#read;
    return { rows: users.map((user) => this.#rowFor(user)), ...remarks };
  }

  unlock(userId: number): void {
    this.#unlockedIds.add(userId);
  }

  /** Gives how many players it added or changed. */
  apply(): number {
    const { users, earlierRecords } = this.#store;
    const rows = this.preview.rows.filter(changesSomething);
    this.#store.atomically(() => {
      for (const [index, { name, ms, userId }] of rows.entries()) {
        const avatar = AVATARS[index % AVATARS.length];
        earlierRecords.put(PREDECESSOR.gameId, name, { userId: userId ?? users.add(name, avatar, null), ms });
      }
    });
    return rows.length;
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
