// Carries out repairs of rows, keeps what was found, and puts them into words.
import type { Database } from 'better-sqlite3';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { message, type Message } from '../../../base/message.ts';
import { dayAt } from '../../../base/days.ts';
import { mend, type Repair, type UnsoundRow } from '../soundness/mending.ts';

const MOST_NAMED = 5;

/** A new folder for what is set aside. */
export function newAsideFolder(dataFolder: string): string {
  const parent = join(dataFolder, 'damaged');
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, `${dayAt(Date.now())}_`));
}

export function namesOf(repairs: readonly Repair[]): Message[] {
  const names = [...Map.groupBy(repairs, ({ what }) => JSON.stringify(what)).values()].map(([{ what }, ...alike]) =>
    alike.length > 0 ? message('stored-several', { what, count: alike.length + 1 }) : what,
  );
  const count = names.length - MOST_NAMED;
  return count > 0 ? [...names.slice(0, MOST_NAMED), message('stored-others', { count })] : names;
}

function noticeOf(alike: readonly Repair[], folder: string): Message {
  const [{ outcome, spareAt = 0 }] = alike;
  const things = namesOf(alike);
  return outcome === 'mended'
    ? message('rows-mended', { things, at: spareAt })
    : message(`rows-${outcome}`, { things, folder });
}

/** Repairs the database in use, and gives what its users should be told. No row changes before it is kept as it was. */
export function repairRows(database: Database, unsound: readonly UnsoundRow[]): Message[] {
  if (unsound.length === 0) return [];
  return database.transaction(() => {
    const repairs = mend(database, unsound);
    if (repairs.length === 0) return [];
    const folder = newAsideFolder(dirname(database.name));
    writeFileSync(
      join(folder, 'rows.json'),
      JSON.stringify(
        repairs.flatMap(({ rows }) => rows),
        null,
        2,
      ),
      { flush: true },
    );
    const kinds = Map.groupBy(repairs, ({ outcome, spareAt }) => spareAt ?? outcome);
    const warnings = repairs.flatMap(({ warning }) => warning ?? []);
    return [...[...kinds.values()].map((alike) => noticeOf(alike, folder)), ...warnings];
  })();
}
