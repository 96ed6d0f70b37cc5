import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Backups } from '../../../../src/main/data/backups.ts';
import { readCopy } from '../../../../src/main/data/copies.ts';
import { dump, startWithAda } from '../family.ts';
import { clocks, temporaryFolder } from '../harness.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

it('backs up at the first change, then at a change at most every ten minutes, and on closing', async () => {
  const { data, store, signUp } = await startWithAda();
  async function backupsAfter(minutes, name) {
    clocks.wall += minutes * MINUTE_MS;
    await signUp(name);
    // An export waits for nothing, but takes longer than a backup does to begin.
    await data.exportTo(join(temporaryFolder(), 'export'));
    return data.facts.notes.lastBackup;
  }

  expect(await backupsAfter(9, 'Bea')).toBe(1);
  expect(await backupsAfter(1, 'Cy')).toBe(2);
  await signUp('Dee');
  const rows = dump(store);
  await data.close();
  expect(readCopy(data.backups.list()[0].file, (facts) => dump({ facts }))).toEqual(rows);
});

it('keeps three backups, seven days and three months, and every one from before an update', async () => {
  const backups = new Backups(temporaryFolder());
  const add = async (reason) => {
    writeFileSync(backups.next(reason, clocks.wall).file, '');
    await backups.prune();
  };
  clocks.wall = new Date(2030, 0, 1, 12).getTime();
  await add('before-update');
  for (let day = 0; day < 100; day++, clocks.wall += DAY_MS)
    for (let times = 0; times < 3; times++) await add('rolling');
  expect(
    backups
      .list()
      .map(({ day }) => day.slice(5))
      .join(' '),
  ).toBe('04-10 04-10 04-10 04-09 04-08 04-07 04-06 04-05 04-04 03-31 02-28 01-01');

  clocks.wall = new Date(1999, 5, 6, 12).getTime();
  writeFileSync(`${backups.next('rolling', 0).file}.tmp-1`, 'left by a crash');
  await add('rolling');
  expect(backups.list()[0].day).toBe('1999-06-06');
  expect(readdirSync(backups.folder)).toHaveLength(backups.list().length);
});
