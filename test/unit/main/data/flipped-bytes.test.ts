import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SAMPLE_SECRETS } from '../../../../build/generators/sample/fill.ts';
import { readBack } from '../../../../build/generators/sample/read-back.ts';
import { Random } from '../../../../src/base/random.ts';
import { reading } from '../../../../src/main/data/copies.ts';
import { MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { causeOf } from '../../../../src/main/faults/causes.ts';
import { copyOfSample, dump, noticesOf, runSql } from '../family.ts';
import { clocks, GUEST, startMain, temporaryFolder, user } from '../harness.ts';

/** For each sample. Set FLIPS for a longer search. */
const FLIPS = Number(process.env.FLIPS ?? 10);
/** A larger number there is just what a newer release writes, and such a file is left alone. */
const FORMAT_BYTES = [60, 61, 62, 63];

/** Starts as the app does, and again if its first backup finds damage. Gives all that it said. */
async function startAndSettle(folder) {
  const main = startMain({ folder });
  // Nothing else has changed yet, and a backup is what reads everything.
  main.database.exec('UPDATE bookkeeping SET changes = changes');
  main.data.backUpIfDue();
  await main.data.checkRows();
  if (!main.faults.some((fault) => causeOf(fault) === 'damage')) return { main, notices: noticesOf(main) };
  main.data.checkAtNextStart();
  main.quit();
  const again = startMain({ folder });
  return { main: again, notices: noticesOf(again) };
}

async function play(main, { id: userId }) {
  const { password, recoveryCode } = SAMPLE_SECRETS;
  // A hash that has turned into another hash is what the recovery code is for.
  if (!(await main.dispatch('logIn', { userId, password })).ok)
    await main.call('recover', { userId, recoveryCode, newPassword: '' });
  await main.call('listUnfinished');
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(userId), GUEST] });
  await main.call('play', { move: '4', revision: main.session.match.revision });
  await main.resign();
}

const countsOf = (database) => Object.values(dump(database)).map((rows) => rows.length);

it.each([
  [MIGRATIONS.length, 'a backup'],
  [MIGRATIONS.length, 'no backup'],
  [1, 'no backup'],
])('starts on format %i with %s whichever byte is flipped, lets all play, and names any loss', async (format, has) => {
  clocks.wall += 1_800_000;
  const sample = copyOfSample(format);
  runSql(sample.file, `UPDATE users SET password_hash = '${await hashPassword(SAMPLE_SECRETS.password)}' WHERE id = 1`);
  const bytes = readFileSync(sample.file);
  const { main: whole } = await startAndSettle(sample.folder);
  whole.quit();
  const counts = reading(sample.file, countsOf);
  // Most of a small database is the zeros of unused space.
  const places = [...bytes.keys()].filter((at) => bytes[at] !== 0 && !FORMAT_BYTES.includes(at));
  const random = new Random(format + has.length);

  for (let round = 0; round < FLIPS; round++) {
    const [folder, at, mask] = [temporaryFolder(), random.pick(places), 1 + random.below(255)];
    const flip = `Byte ${at} ^ ${mask}`;
    if (has === 'a backup') cpSync(whole.data.backups.folder, join(folder, 'backups'), { recursive: true });
    writeFileSync(join(folder, 'parlour.db'), bytes.with(at, bytes[at] ^ mask));
    const { main, notices } = await startAndSettle(folder);
    if (String(countsOf(main.database)) !== String(counts)) expect(notices.join(), flip).toMatch(/damage/);
    if (has === 'a backup') expect(main.store.users.list(), flip).toHaveLength(2);
    expect(() => readBack(main.database), flip).not.toThrow();
    for (const each of main.store.users.list()) await expect(play(main, each), flip).resolves.toBeUndefined();
    expect(main.faults, flip).toEqual([]);
    main.quit();
  }
});
