import { DAY_MS } from '../../base/days.ts';
import { gamesOfEvening, usersOf } from '../data/erasing.ts';
import { SHARED_TABLES, type Facts, type TableName } from '../data/facts.ts';
import type { Fact } from '../data/table.ts';

/** After that, the file may be gone, and what it brought may be all that is left of it. */
const DAYS_TO_UNDO = 7;

/** The name of its file, if there is an import to undo. */
export function lastImportIn({ imported }: Facts, now: number): string | null {
  const [part] = imported.all();
  return part && Math.abs(now - part.importedAt) < DAYS_TO_UNDO * DAY_MS ? part.fileName : null;
}

export function forgetLastImport({ imported }: Facts): void {
  for (const { id } of imported.all()) imported.remove(id);
}

/** The ids in one table that the facts of the others still need. */
function neededIn(facts: Facts, table: TableName): Set<number | null> {
  if (table === 'games')
    return new Set([
      ...facts.evenings.all().flatMap(gamesOfEvening),
      ...facts.studies.all().map(({ savedId }) => savedId),
    ]);
  const owned = SHARED_TABLES.filter((name) => name !== 'users' && name !== 'accounts');
  return new Set(
    owned.flatMap((name) =>
      facts
        .table(name)
        .all()
        .flatMap((fact) => usersOf(name, fact)),
    ),
  );
}

/** Takes out what the last import brought. What has changed since, or is needed by something that stays, stays too. */
export function undoLastImport(facts: Facts): void {
  const parts = facts.imported.all().sort((a, b) => a.id - b.id);
  const changes = Map.groupBy(
    parts.flatMap(({ id }) => facts.imported.get(id)?.changes ?? []).reverse(),
    ({ table }) => table,
  );
  for (const name of SHARED_TABLES.toReversed()) {
    const [table, needed] = [facts.table(name), neededIn(facts, name)];
    for (const { rows } of changes.get(name) ?? []) {
      const stays = rows.some(
        ({ id, before, checksums }) => table.checksumsOf(id) !== checksums || (!before && needed.has(id)),
      );
      if (!stays) table.apply(new Map(rows.map(({ id, before }) => [id, before as Fact | null])));
    }
  }
  forgetLastImport(facts);
}
