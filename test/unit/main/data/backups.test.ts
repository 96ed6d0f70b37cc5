import { readdirSync, writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { reading } from '../../../../src/main/data/copies.ts';
import { dump, startWithAda } from '../family.ts';
import { clocks, temporaryFolder } from '../harness.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

it('backs up at the first change, then at most every ten minutes, and on closing, with no timer', async () => {
  const timers = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'setInterval')];
  const { data, database, signUp } = await startWithAda();
  async function backupsAfter(minutes) {
    clocks.monotonic += minutes * MINUTE_MS;
    data.backUpIfDue();
    await new Promise(setImmediate);
    return data.backups.list().length;
  }

  expect(await backupsAfter(0)).toBe(1);
  await signUp('Bea');
  expect(await backupsAfter(9)).toBe(1);
  expect(await backupsAfter(1)).toBe(2);
  expect(await backupsAfter(60)).toBe(2);
  await signUp('Cy');
  const rows = dump(database);
  await data.close();
  expect(reading(data.backups.list()[0].file, dump)).toEqual(rows);
  for (const timer of timers) expect(timer).not.toHaveBeenCalled();
});

it('keeps three backups, seven days and three months, and every one from before an update or a restore', () => {
  const backups = new BackupFiles(temporaryFolder());
  const add = (reason) => {
    writeFileSync(backups.nextFile(reason), '');
    backups.prune();
  };
  clocks.wall = new Date(2030, 0, 1, 12).getTime();
  add('before-update');
  add('before-restore');
  for (let day = 0; day < 100; day++, clocks.wall += DAY_MS) for (let times = 0; times < 3; times++) add('rolling');
  expect(
    backups
      .list()
      .map(({ day }) => day.slice(5))
      .join(' '),
  ).toBe('04-10 04-10 04-10 04-09 04-08 04-07 04-06 04-05 04-04 03-31 02-28 01-01 01-01');

  clocks.wall = new Date(1999, 5, 6, 12).getTime();
  writeFileSync(`${backups.nextFile('rolling')}.partial`, 'left by a crash');
  add('rolling');
  expect(backups.list()[0].day).toBe('1999-06-06');
  expect(readdirSync(backups.folder)).toHaveLength(backups.list().length);
});
