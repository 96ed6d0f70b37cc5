// A damaged row is taken whole from a backup by its id, or else set aside. Either way it is kept as it was found, and named.
import { mkdirSync, mkdtempSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dayAt } from '../../base/days.ts';
import { message, type Message } from '../../base/message.ts';
import { AVATARS } from '../../features/accounts/avatars.ts';
import { tidyName } from '../../features/accounts/names.ts';
import type { StoredUser } from '../../features/accounts/stored-user.ts';
import type { Backups } from './backups.ts';
import { readCopy, requireIntact } from './copies.ts';
import type { DamagedRow, Facts } from './facts.ts';
import { USER_REFERENCE } from './merge.ts';
import type { Fact, Row } from './table.ts';

/** A new folder for what is set aside. */
export function newAsideFolder(dataFolder: string, now: number): string {
  const parent = join(dataFolder, 'damaged');
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, `${dayAt(now)}_`));
}

interface Repair extends DamagedRow {
  readonly row: Row;
  backedUp?: { readonly fact: Fact; readonly at: number };
}

function findInBackups(repairs: readonly Repair[], backups: Backups): void {
  for (const { file } of backups.list()) {
    const open = repairs.filter(({ backedUp }) => !backedUp);
    if (open.length === 0) return;
    readCopy(file, (backup) => {
      for (const repair of open) {
        const row = backup.table(repair.table).rowOf(repair.id);
        const fact = row && backup.table(repair.table).parse(row);
        if (fact) repair.backedUp = { fact, at: statSync(file).mtimeMs };
      }
      return null;
    });
  }
}

/** Without a user, nobody could open their games. Any file that has them gives back their name and picture. */
function standInFor({ id, head }: Row): StoredUser {
  const name = tidyName(/"name":"([^"]+)"/.exec(head)?.[1] ?? '');
  return { id, name: name.ok ? name.value : '?', avatar: AVATARS[0], createdAt: 0, namedAt: 0, otherIds: [] };
}

/** By what can still be read of it. */
function describe({ table, id, row, backedUp }: Repair, facts: Facts): Message {
  const text = backedUp ? JSON.stringify(backedUp.fact) : row.head;
  const userId = Number(text.match(USER_REFERENCE)?.[0] ?? id);
  const name = facts.users.summaryOf(userId)?.name ?? message('stored-somebody');
  return message('stored-row', { table, name });
}

/** Gives what the users should be told. */
export function mend(facts: Facts, damaged: readonly DamagedRow[], backups: Backups, now: number): Message[] {
  const repairs = damaged.flatMap(({ table, id }): Repair[] => {
    const row = facts.table(table).rowOf(id);
    // The index by id has lost a row, which no backup can put right from here.
    if (!row) requireIntact(facts.database, table);
    return row && !facts.table(table).parse(row) ? [{ table, id, row }] : [];
  });
  if (repairs.length === 0) return [];
  const folder = newAsideFolder(dirname(backups.folder), now);
  writeFileSync(join(folder, 'rows.json'), JSON.stringify(repairs, null, 2), { flush: true });
  findInBackups(repairs, backups);
  facts.atomically(() => {
    for (const { table, id, row, backedUp } of repairs) {
      if (backedUp) facts.table(table).put(backedUp.fact);
      else if (table === 'users') facts.users.put(standInFor(row));
      else facts.table(table).remove(id);
    }
  });
  return [...Map.groupBy(repairs, ({ backedUp }) => backedUp?.at)].map(([at, alike]) => {
    const named = Map.groupBy(
      alike.map((repair) => describe(repair, facts)),
      (what) => JSON.stringify(what),
    );
    const things = [...named.values()].map(([what, ...more]) =>
      more.length > 0 ? message('stored-several', { what, count: more.length + 1 }) : what,
    );
    return at ? message('rows-mended', { things, at }) : message('rows-set-aside', { things, folder });
  });
}
