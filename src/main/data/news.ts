// Finds what in a file is new here, and checks it. Nothing in a file is believed until it has been.
import type { StoredPassword, StoredUser } from '../../features/accounts/stored-user.ts';
import type { StoredEvening } from '../../features/evenings/stored-evening.ts';
import { replaysAsStored, type StoredGame } from '../../features/history/stored-game.ts';
import type { StoredStudy } from '../../features/studies/annotated-game.ts';
import { replayTree } from '../../features/studies/game-tree.ts';
import { games } from '../../games/registry.ts';
import { isUnreadable, readCopy, reading, type Unfit } from './copies.ts';
import { belongsToAny, isBarred } from './erasing.ts';
import { Facts, SHARED_TABLES, type TableName } from './facts.ts';
import { type Arrival, changesFor, idsOfUser, matchUsers, merge } from './merge.ts';
import type { Fact, Row } from './table.ts';

export interface News {
  /** All of the file's, but for those who were erased here. */
  readonly users: readonly StoredUser[];
  readonly idsWithPasswords: readonly number[];
  readonly arrivals: readonly Arrival[];
  /** How many rows are damaged, or hold a game that does not replay to what they say of it. */
  readonly leftOut: number;
}

/** A file that is damaged in the middle of a table still gives the rows before that. */
function* readableRows(file: Facts, table: TableName): Generator<Row> {
  try {
    yield* file.rowsOf(table);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
  }
}

const soundIn = (file: Facts, table: TableName): Fact[] =>
  [...readableRows(file, table)].flatMap((row) => file.table(table).parse(row) ?? []);

const passwordsIn = (file: Facts): StoredPassword[] => soundIn(file, 'passwords') as StoredPassword[];

function isTrue(table: TableName, fact: Fact): boolean {
  if (table === 'games') return replaysAsStored(fact as StoredGame);
  if (table !== 'studies') return true;
  const { gameId, setup, tree } = (fact as StoredStudy).game;
  return games[gameId].setupSchema.safeParse(setup).success && replayTree(games[gameId], setup, tree).ok;
}

function newsIn(file: Facts, facts: Facts, onRow = (): void => {}): News {
  const all = soundIn(file, 'users') as StoredUser[];
  const users = all.filter(
    (user) => facts.users.summaryOf(user.id) ?? !idsOfUser(user).some((id) => isBarred(facts, id)),
  );
  const userIds = matchUsers(facts, users);
  const isWanted = belongsToAny(
    new Set([...userIds.keys(), ...users.map(({ id }) => id)]),
    soundIn(file, 'evenings') as StoredEvening[],
  );
  const arrivals = [];
  let leftOut = 0;
  // Passwords come first, so that an import that is cut short leaves nobody without theirs.
  for (const table of ['passwords', ...SHARED_TABLES] as const) {
    for (const row of readableRows(file, table)) {
      onRow();
      // Most rows of most files are here already.
      if (facts.table(table).checksumsOf(row.id) === `${row.head_checksum} ${row.body_checksum}`) continue;
      const fact = file.table(table).parse(row);
      const arrival = { table, json: JSON.stringify(fact), isUnseen: 'isDropped' in { ...fact } };
      if (fact && (!isWanted(table, fact) || changesFor(facts, arrival, userIds).size === 0)) continue;
      if (fact && isTrue(table, fact)) arrivals.push(arrival);
      else leftOut++;
    }
  }
  const idsWithPasswords = passwordsIn(file).flatMap(({ id, hash }) => (hash === null ? [] : id));
  return { users, idsWithPasswords, arrivals, leftOut };
}

const ROWS_A_REPORT = 200;

/** `source` is the file that is offered, and `file` the database in use. It reports the share that it has read. */
export function findNews(
  { source, file }: { readonly source: string; readonly file: string },
  report: (fraction: number) => void,
): News | Unfit {
  return readCopy(source, (copy) => {
    const total = Number(copy.database.prepare('SELECT count(*) FROM games').pluck().get());
    let rows = 0;
    const onRow = (): void => {
      if (++rows % ROWS_A_REPORT === 0) report(Math.min(1, rows / total));
    };
    return reading(file, (database) => newsIn(copy, new Facts(database), onRow));
  });
}

/** Takes in what can be read of a copy of this very database, whose later passwords count too. Says if any was new. */
export function mergeOwnCopy(facts: Facts, source: string): boolean {
  const found = readCopy(source, (copy) => ({ ...newsIn(copy, facts), passwords: passwordsIn(copy) }), true);
  if (typeof found === 'string') return false;
  return facts.atomically(() => {
    const changes = merge(facts, found.arrivals, matchUsers(facts, found.users));
    const later = found.passwords.filter(
      ({ id, changedAt }) => facts.users.summaryOf(id) && changedAt > (facts.passwords.summaryOf(id)?.changedAt ?? -1),
    );
    for (const password of later) facts.passwords.put(password);
    return changes.length + later.length > 0;
  });
}
