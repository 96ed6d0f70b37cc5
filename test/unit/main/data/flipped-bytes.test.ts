import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { SAMPLE_SECRETS } from '../../../../build/generators/sample/fill.ts';
import { readBack } from '../../../../build/generators/sample/read-back.ts';
import { Random } from '../../../../src/base/random.ts';
import { deriveKey, secretsFor } from '../../../../src/main/accounts/passwords.ts';
import { TABLES } from '../../../../src/main/data/facts.ts';
import { MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';
import { causeOf } from '../../../../src/main/faults/causes.ts';
import { copyOfSample, dump, noticesOf, runSql } from '../family.ts';
import { GUEST, startMain, temporaryFolder, user } from '../harness.ts';

/** For each sample. Set FLIPS for a longer search. */
const FLIPS = Number(process.env.FLIPS ?? 8);
/** A larger number there is just what a newer release writes, and such a file is left alone. */
const FORMAT_BYTES = [60, 61, 62, 63];

/** Starts as the app does, reads everything as a backup does, and starts again if SQLite found damage. */
async function startAndSettle(folder) {
  const main = startMain({ folder });
  await main.data.exportTo(join(temporaryFolder(), 'export')).catch((fault) => main.faults.push(fault));
  try {
    for (const name of TABLES)
      for (const { id } of main.store.facts.table(name).all()) main.store.facts.table(name).get(id);
  } catch (fault) {
    main.faults.push(fault);
  }
  if (!main.faults.some((fault) => causeOf(fault) === 'damage')) return { main, notices: noticesOf(main) };
  main.data.checkAtNextStart();
  main.quit();
  const again = startMain({ folder });
  return { main: again, notices: noticesOf(again) };
}

async function play(main, { id: userId }) {
  const { password, recoveryCode } = SAMPLE_SECRETS;
  // In a format without checksums, a hash that has turned into another is what the recovery code is for.
  if (!(await main.dispatch('logIn', { userId, password })).ok)
    await main.call('recover', { userId, recoveryCode, newPassword: '' });
  await main.call('listUnfinished');
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(userId), GUEST] });
  await main.call('play', { move: '4', revision: main.session.match.revision });
  await main.resign();
}

async function cheapSample(format) {
  const sample = copyOfSample(format);
  const { hash } = await secretsFor(SAMPLE_SECRETS.password, async (order) => deriveKey(order));
  if (format < 3) runSql(sample.file, `UPDATE users SET password_hash = '${hash}' WHERE id = 1`);
  const bytes = readFileSync(sample.file);
  const whole = startMain({ folder: sample.folder });
  const { passwords } = whole.store.facts;
  passwords.put({ ...passwords.get(whole.store.users.named('Ada').id), hash });
  const facts = dump(whole.store);
  await whole.data.close();
  return { bytes: format < 3 ? bytes : readFileSync(sample.file), facts, backups: whole.data.backups.folder };
}

const countsOf = (facts) => Object.values(facts).map((rows) => rows.length);

it.each([
  [MIGRATIONS.length, 'a backup'],
  [MIGRATIONS.length, 'no backup'],
  [2, 'no backup'],
])(
  'starts on format %i with %s whichever byte is flipped, lets all play, and names any loss',
  async (format, has) => {
    const { bytes, facts, backups } = await cheapSample(format);
    // Most of a small database is the zeros of unused space.
    const places = [...bytes.keys()].filter((at) => bytes[at] !== 0 && !FORMAT_BYTES.includes(at));
    const random = new Random(format + has.length);

    for (let round = 0; round < FLIPS; round++) {
      const [folder, at, mask] = [temporaryFolder(), random.pick(places), 1 + random.below(255)];
      const flip = `Byte ${at} ^ ${mask}`;
      if (has === 'a backup') cpSync(backups, join(folder, 'backups'), { recursive: true });
      writeFileSync(join(folder, 'parlour.db'), bytes.with(at, bytes[at] ^ mask));
      const { main, notices } = await startAndSettle(folder);
      const found = dump(main.store);
      if (has === 'a backup') expect(found, flip).toEqual(facts);
      // Without checksums, a value can turn into another that makes as much sense.
      const hasChanged =
        format < 3 ? String(countsOf(found)) !== String(countsOf(facts)) : !isDeepStrictEqual(found, facts);
      if (hasChanged) expect(notices.join(), flip).toMatch(/damage/);
      expect(() => readBack(main.store), flip).not.toThrow();
      for (const each of main.store.users.list()) await expect(play(main, each), flip).resolves.toBeUndefined();
      expect(main.faults, flip).toEqual([]);
      main.quit();
    }
  },
  30_000 + FLIPS * 5000,
);
