// Taking in the players and best times of the older program that Parlour replaces.
import { message } from '../../base/message.ts';
import { refusal, unwrap } from '../../base/result.ts';
import { AVATARS } from '../../features/accounts/avatars.ts';
import type { Handlers } from '../../features/call.ts';
import { LARGEST_TEXT_BYTES } from '../../features/game-files/text.ts';
import {
  changesSomething,
  type olderUserCalls,
  type OlderUserOutcome,
  type OlderUserRow,
  type OlderUsersPreview,
} from '../../features/transfer/calls.ts';
import { isFaster, PREDECESSOR, type OlderUser, type OlderUsers } from '../../features/transfer/older-users.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DataFolder } from '../data/data-folder.ts';
import type { Store } from '../store.ts';
import { requireFileWithin, type FileDialogs, type FileKind } from './file-dialogs.ts';

const OLDER_USERS: FileKind = {
  name: message('file-kind-older-users', { program: PREDECESSOR.name }),
  extension: 'txt',
};

/** A file that has been read, and the users who have given their passwords for it. */
interface Pending {
  readonly read: OlderUsers;
  readonly unlockedIds: Set<number>;
}

function rowFor({ users, importedTimes }: Store, { name, ms }: OlderUser, { unlockedIds }: Pending): OlderUserRow {
  const imported = importedTimes.find(PREDECESSOR.gameId, name);
  const userId = imported?.userId ?? users.named(name)?.id ?? null;
  const outcomeOf = (): OlderUserOutcome => {
    if (userId === null) return 'new-user';
    if (!isFaster(ms, imported?.ms ?? null)) return 'unchanged';
    const user = users.find(userId);
    if (!user) return 'deleted-user';
    return user.hasPassword && !unlockedIds.has(userId) ? 'needs-password' : 'new-record';
  };
  return { name, ms, userId, outcome: outcomeOf() };
}

function previewOf(store: Store, pending: Pending): OlderUsersPreview {
  const { users, problems, merges } = pending.read;
  const rows = users.map((user) => rowFor(store, user, pending));
  store.users.requireRoomFor(rows.filter(({ outcome }) => outcome === 'new-user').length);
  return { rows, problems, merges };
}

interface OlderUserDependencies {
  readonly data: DataFolder;
  readonly store: Store;
  readonly fileDialogs: FileDialogs;
  readonly accounts: Accounts;
}

export function olderUserHandlers(dependencies: OlderUserDependencies): Handlers<typeof olderUserCalls> {
  const { data, store, fileDialogs, accounts } = dependencies;
  let pending: Pending | null = null;
  accounts.leaving.add(() => (pending = null));

  function requirePending(): Pending {
    accounts.requireUserId();
    if (!pending) throw refusal('nothing-to-import');
    return pending;
  }

  return {
    async previewOlderUsers() {
      accounts.requireUserId();
      const file = await fileDialogs.chooseToOpen(OLDER_USERS);
      if (file === null) return null;
      pending = null;
      requireFileWithin(file, LARGEST_TEXT_BYTES);
      const read = unwrap(await data.runJob('readOlderUsers', { file }));
      // Whoever imports has already given their own password, to log in.
      pending = { read, unlockedIds: new Set([accounts.requireUserId()]) };
      return previewOf(store, pending);
    },

    async unlockOlderUser({ userId, password }) {
      const unlocking = requirePending();
      await accounts.guard.withCredential(userId, { password }, () => unlocking.unlockedIds.add(userId));
      return previewOf(store, unlocking);
    },

    importOlderUsers() {
      const changing = previewOf(store, requirePending()).rows.filter(changesSomething);
      pending = null;
      store.atomically(() => {
        for (const [index, { name, ms, userId }] of changing.entries())
          store.importedTimes.put(
            PREDECESSOR.gameId,
            name,
            userId ?? store.users.add(name, AVATARS[index % AVATARS.length]),
            ms,
          );
      });
      accounts.changes.tell();
      return changing.length;
    },

    listEarlierRecords: ({ gameId }) => store.importedTimes.list(gameId),
  };
}
