// What goes when a user is erased, and what no file brings back.
import type { StoredEvening } from '../../features/evenings/stored-evening.ts';
import type { StoredGame } from '../../features/history/stored-game.ts';
import { userIdsOf } from '../../features/play/record.ts';
import { SHARED_TABLES, type Facts, type TableName } from './facts.ts';
import type { Fact } from './table.ts';
import { originalOf } from './versions.ts';

/** The users that a fact is for. A game or an evening stays for as long as one of them does. */
export function usersOf(table: TableName, fact: Fact): (number | null)[] {
  if (table === 'games') return [(fact as StoredGame).ownerId, ...userIdsOf((fact as StoredGame).players)];
  if (table === 'evenings') {
    const { hostId, entrants } = fact as StoredEvening;
    return [hostId, ...entrants.map(({ player }) => (player.kind === 'user' ? player.userId : null))];
  }
  return ['userId' in fact ? Number(fact.userId) : fact.id];
}

export const gamesOfEvening = ({ meetings }: StoredEvening): number[] =>
  meetings.flatMap((meeting) => (meeting.kind === 'game' ? [meeting.savedId] : []));

/** Gives a test of whether a fact is still somebody's. The games of an evening stay with it, whoever played them. */
export function belongsToAny(
  userIds: ReadonlySet<number | null>,
  evenings: readonly StoredEvening[],
): (table: TableName, fact: Fact) => boolean {
  const hasUser = (table: TableName, fact: Fact): boolean => usersOf(table, fact).some((id) => userIds.has(id));
  const eveningGames = new Set(evenings.filter((each) => hasUser('evenings', each)).flatMap(gamesOfEvening));
  return (table, fact) => hasUser(table, fact) || eveningGames.has(originalOf(fact));
}

/** Bars a user, or one version of a study, from coming back in a file. The empty history bars every version. */
export function bar(facts: Facts, id: number, history = ''): void {
  facts.erased.put({ id, histories: [...(facts.erased.summaryOf(id)?.histories ?? []), history] });
}

export function isBarred(facts: Facts, id: number, history = ''): boolean {
  const barred = facts.erased.summaryOf(id)?.histories ?? [];
  return barred.some((each) => history.startsWith(each) || each.startsWith(history));
}

/** Removes a user and all that was theirs alone. What they shared stays as it is, and shows them as a guest. */
export function eraseUser(facts: Facts, userId: number): void {
  for (const id of [userId, ...(facts.users.summaryOf(userId)?.otherIds ?? [])]) bar(facts, id);
  const others = facts.users.all().filter(({ id }) => id !== userId);
  const stays = belongsToAny(new Set(others.map(({ id }) => id)), facts.evenings.all());
  for (const name of SHARED_TABLES) {
    for (const fact of facts.table(name).all()) if (!stays(name, fact)) facts.table(name).remove(fact.id);
  }
  facts.passwords.remove(userId);
  for (const { id } of facts.imported.all()) facts.imported.remove(id);
}
