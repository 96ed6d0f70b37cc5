import { setImmediate as nextTurn } from 'node:timers/promises';
import { inRows } from '../../base/arrays.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { User } from '../../features/accounts/calls.ts';
import type { StoredUser } from '../../features/accounts/stored-user.ts';
import type { Publish } from '../../features/contract.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Unfit } from '../data/copies.ts';
import type { DataFolder } from '../data/data-folder.ts';
import type { Imported } from '../data/facts.ts';
import { matchUsers, merge, type UserIds } from '../data/merge.ts';
import type { News } from '../data/news.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { Store } from '../store.ts';
import { requireFileWithin } from './file-dialogs.ts';
import { undoLastImport } from './undoing.ts';

const LARGEST_FILE_BYTES = 2 ** 30;
/** Main lets other work in after this many. */
const ARRIVALS_AT_ONCE = 200;

interface MergerDependencies {
  readonly data: DataFolder;
  readonly store: Store;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly publish: Publish;
}

/** Merges files into the database while people are using it. */
export class Merger {
  readonly #dependencies: MergerDependencies;
  readonly #queue = new SerialQueue();

  constructor(dependencies: MergerDependencies) {
    this.#dependencies = dependencies;
  }

  async findNews(source: string, onProgress?: (fraction: number) => void): Promise<News | Unfit> {
    const { data } = this.#dependencies;
    requireFileWithin(source, LARGEST_FILE_BYTES);
    return data.runJob('findNews', { source, file: data.file }, onProgress);
  }

  strangersIn({ users }: News): StoredUser[] {
    const known = matchUsers(this.#dependencies.store.facts, users);
    return users.filter(({ id }) => !known.has(id));
  }

  /** By a stranger's id, the user here of the same name, unless the file has that user too. */
  namesakesIn(news: News): Map<number, User> {
    const { facts, users } = this.#dependencies.store;
    const known = matchUsers(facts, news.users);
    const accountedFor = new Set(news.users.map(({ id }) => known.get(id)));
    const pairs = this.strangersIn(news).flatMap(({ id, name }) => {
      const here = users.named(name);
      if (!here || accountedFor.has(here.id)) return [];
      accountedFor.add(here.id);
      return [[id, here] as const];
    });
    return new Map(pairs);
  }

  /** `links` joins strangers to users here. If it is cut short, merging the file again does the rest. */
  take(
    news: News,
    links: UserIds = new Map(),
    afterPart: (changes: Imported['changes'], fraction: number) => void = () => {},
  ): Promise<void> {
    const { facts, credentials } = this.#dependencies.store;
    return this.#queue.run(async () => {
      const userIds = new Map([...matchUsers(facts, news.users), ...links]);
      const parts = inRows(news.arrivals, ARRIVALS_AT_ONCE);
      try {
        for (const [index, part] of parts.entries()) {
          this.#changing(() => {
            const changes = merge(facts, part, userIds);
            for (const { id, before } of changes.flatMap(({ table, rows }) => (table === 'users' ? rows : [])))
              if (!before && credentials.of(id).hash === null) credentials.setNewcomer(id, true);
            afterPart(changes, (index + 1) / parts.length);
          });
          await nextTurn();
        }
      } finally {
        if (parts.length > 0) this.#tell();
      }
    });
  }

  undoLastImport(): Promise<void> {
    const { store, accounts } = this.#dependencies;
    return this.#queue.run(() => {
      this.#changing(() => undoLastImport(store.facts));
      if (accounts.userId !== null && !store.users.exists(accounts.userId)) accounts.logOut();
      this.#tell();
    });
  }

  /** The open game is closed if another version takes its place, which its next save would overwrite. */
  #changing(change: () => void): void {
    const { store, session } = this.#dependencies;
    const versionOpen = (): string | undefined => store.facts.games.get(session.savedId ?? 0)?.history;
    const before = versionOpen();
    store.atomically(change);
    if (versionOpen() !== before) session.discard();
  }

  #tell(): void {
    this.#dependencies.accounts.changes.tell();
    this.#dependencies.publish('factsMerged', null);
    this.#dependencies.publish('eveningChanged', null);
  }
}
