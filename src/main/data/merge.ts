// The one way that facts come in from a file: an import, a shared folder, a backup that is ahead, a damaged database.
// It only adds. Doing it twice changes nothing, and two files merge to the same in either order.
import { isDeepStrictEqual } from 'node:util';
import type { StoredUser } from '../../features/accounts/stored-user.ts';
import type { StoredEvening } from '../../features/evenings/stored-evening.ts';
import type { StoredGame } from '../../features/history/stored-game.ts';
import type { StoredStudy } from '../../features/studies/annotated-game.ts';
import { type ImportedTime, isFaster } from '../../features/transfer/older-users.ts';
import { cardIdOf, type StoredCard } from '../puzzles/stored-card.ts';
import { isBarred } from './erasing.ts';
import type { Facts, Imported, TableName } from './facts.ts';
import type { Fact, Table } from './table.ts';
import { originalOf, type Version } from './versions.ts';

/** A fact from a file, as JSON, with that file's ids for its users. */
export interface Arrival {
  readonly table: TableName;
  readonly json: string;
  /** A game that was given up, which a preview does not count. */
  readonly isUnseen?: boolean;
}

/** For a user's id in a file, the id that the same person has here. */
export type UserIds = ReadonlyMap<number, number>;

/** What to store, by id. Null removes a version that a later one has replaced. */
type Changes = Map<number, Fact | null>;

/** Quotation marks within a text are escaped, so no user's words can look like this. */
export const USER_REFERENCE = /(?<="(?:userId|ownerId|hostId)":)\d+/g;

export const idsOfUser = ({ id, otherIds }: StoredUser): number[] => [id, ...otherIds];

/** A person who signed up on two computers has both ids, once somebody has said that they are one. */
export function matchUsers(facts: Facts, inFile: readonly StoredUser[]): Map<number, number> {
  const here = facts.users.all();
  const userIds = new Map([
    ...here.flatMap(({ id, otherIds }) => otherIds.map((other) => [other, id] as const)),
    ...here.map(({ id }) => [id, id] as const),
  ]);
  for (const user of inFile) {
    const known = idsOfUser(user).find((id) => userIds.has(id));
    if (known) userIds.set(user.id, userIds.get(known) ?? known);
  }
  return userIds;
}

/** The name and picture are those that were chosen last. */
function mergedUser(here: StoredUser, there: StoredUser): StoredUser {
  const [latest] = [here, there].toSorted(
    (a, b) => b.namedAt - a.namedAt || (a.name + a.avatar < b.name + b.avatar ? -1 : 1),
  );
  const otherIds = [...new Set([...here.otherIds, ...idsOfUser(there)])].filter((id) => id !== here.id);
  const createdAt = Math.min(here.createdAt, there.createdAt);
  return { ...latest, id: here.id, createdAt, otherIds: otherIds.toSorted((a, b) => a - b) };
}

const laterCard = (here: StoredCard, there: StoredCard): StoredCard =>
  (there.changedAt - here.changedAt || there.dueAt - here.dueAt) > 0 ? there : here;

const betterTime = (here: ImportedTime, there: ImportedTime): ImportedTime =>
  isFaster(there.ms, here.ms) ? there : here;

function changeOf<Whole extends Fact>(
  table: Table<Whole>,
  there: Whole,
  merged: (here: Whole, there: Whole) => Whole,
): Changes {
  const here = table.get(there.id);
  const after = here ? merged(here, there) : there;
  return new Map(isDeepStrictEqual(after, here) ? [] : [[there.id, after]]);
}

/** Empty if the fact brings nothing new. */
export function changesFor(facts: Facts, { table, json }: Arrival, userIds: UserIds): Changes {
  const hereOf = (id: number): number => userIds.get(id) ?? id;
  const fact = JSON.parse(json.replaceAll(USER_REFERENCE, (id) => String(hereOf(Number(id))))) as Fact;
  switch (table) {
    case 'users':
      return changeOf(facts.users, { ...(fact as StoredUser), id: hereOf(fact.id) }, (here) =>
        mergedUser(here, fact as StoredUser),
      );
    // No file changes the settings or the password of a user who is here already.
    case 'accounts':
    case 'passwords':
      return userIds.has(fact.id) ? new Map() : changeOf(facts.table(table), fact, (here) => here);
    case 'games':
      return facts.games.changesToTake(fact as StoredGame & Version);
    case 'evenings':
      return facts.evenings.changesToTake(fact as StoredEvening & Version);
    case 'studies': {
      const study = fact as StoredStudy & Version;
      return isBarred(facts, originalOf(study), study.history) ? new Map() : facts.studies.changesToTake(study);
    }
    case 'cards':
      return changeOf(facts.cards, { ...(fact as StoredCard), id: cardIdOf(fact as StoredCard) }, laterCard);
    case 'times':
      return changeOf(facts.times, fact as ImportedTime, betterTime);
    default:
      return new Map();
  }
}

/** Stores the arrivals, all or none. Gives what it changed, for undoing. */
export function merge(facts: Facts, arrivals: readonly Arrival[], userIds: UserIds): Imported['changes'] {
  return facts.atomically(() =>
    arrivals.flatMap((arrival) => {
      const table = facts.table(arrival.table);
      const changes = changesFor(facts, arrival, userIds);
      const earlier = [...changes.keys()].map((id) => ({ id, before: table.get(id) }));
      table.apply(changes);
      const rows = earlier.map((row) => ({ ...row, checksums: table.checksumsOf(row.id) }));
      return rows.length > 0 ? [{ table: arrival.table, rows }] : [];
    }),
  );
}
