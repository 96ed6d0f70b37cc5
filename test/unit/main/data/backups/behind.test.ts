import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { reading } from '../../../../../src/main/data/backups/copies.ts';
import { dump, exportFrom, namesIn, noticesOf, restore, startWithAda } from '../../family.ts';
import { computer, startMain, storeWin, user } from '../../harness.ts';

/** Quits, and loses from the database, but not from its backup, all that `change` did. */
async function loseChange(main, change) {
  const stale = readFileSync(`${main.file}-wal`);
  await change();
  await main.data.close();
  writeFileSync(`${main.file}-wal`, stale);
}

const logIn = (main, userId, password = '') => main.call('logIn', { userId, password });

it('notices a stale write-ahead log, keeps the backup that has more for good, and offers it', async () => {
  const first = await startWithAda();
  const win = (main) => storeWin(main.store, first.adaId, [user(first.adaId), computer('hard')]);
  win(first);
  await loseChange(first, () => {
    for (let count = 0; count < 10; count++) win(first);
  });

  const main = startMain({ folder: first.folder });
  expect(noticesOf(main)).toEqual([expect.stringMatching(/holds less than its backup of .*_ahead.parlour/)]);
  expect(await main.call('previewOfferedRestore')).toMatchObject({ inFile: { games: 12 }, present: { games: 2 } });
  const kept = main.data.backups.onOffer;
  await main.call('declineBackupAhead');
  await main.data.close();
  for (let starts = 0; starts < 4; starts++) {
    const later = startMain({ folder: first.folder });
    win(later);
    await later.data.close();
    expect(noticesOf(later)).toEqual([]);
  }
  expect(reading(kept, dump).games).toHaveLength(12);
});

it('notices a lost write-ahead log, and offers the backup although there is no user to log in', async () => {
  const first = await startWithAda();
  const [rows, withoutLog] = [dump(first.database), readFileSync(first.file)];
  await first.data.close();
  writeFileSync(first.file, withoutLog);
  const main = startMain({ folder: first.folder });
  expect(namesIn(main)).toEqual([]);
  expect(noticesOf(main)).toEqual([expect.stringContaining('holds less than its backup')]);
  await main.call('previewOfferedRestore');
  await main.call('confirmRestore');
  expect(dump(main.database)).toEqual(rows);
});

it('offers the backup at every start, until it has been restored', async () => {
  const first = await startWithAda();
  await loseChange(first, () => first.call('rename', { name: 'Adele' }));
  for (const isRestored of [false, false, true]) {
    const main = startMain({ folder: first.folder });
    expect(noticesOf(main)).toEqual([expect.stringContaining('holds less than its backup')]);
    expect(await main.call('previewOfferedRestore')).toMatchObject({ isAhead: true, inFile: { names: ['Adele'] } });
    if (isRestored) await main.call('confirmRestore');
    await main.data.close();
  }
  const later = startMain({ folder: first.folder });
  expect([namesIn(later), noticesOf(later), await later.call('previewOfferedRestore')]).toEqual([['Adele'], [], null]);
});

it('takes the passwords of that backup, whether or not it is restored, and none that is set later', async () => {
  const first = await startWithAda();
  await first.call('changePassword', { password: '', newPassword: 'old' });
  const beaId = await first.signUp('Bea');
  await loseChange(first, async () => {
    await first.call('changePassword', { password: '', newPassword: 'first' });
    await logIn(first, first.adaId, 'old');
    await first.call('changePassword', { password: 'old', newPassword: 'new' });
  });

  const second = startMain({ folder: first.folder });
  await logIn(second, first.adaId, 'new');
  await logIn(second, beaId, 'first');
  await second.call('changePassword', { password: 'first', newPassword: 'later' });
  await second.data.close();

  const third = startMain({ folder: first.folder });
  await logIn(third, beaId, 'later');
  await third.call('previewOfferedRestore');
  await third.call('confirmRestore');
  await logIn(third, beaId, 'later');
  await logIn(third, first.adaId, 'new');
  expect(third.store.users.list()).toMatchObject([{ hasPassword: true }, { hasPassword: true }]);
});

it('keeps the password of a user whom the database has lost, for a file from before they set it', async () => {
  const first = await startWithAda();
  let exported;
  await loseChange(first, async () => {
    await first.signUp('Bea');
    exported = await exportFrom(first);
    await first.call('changePassword', { password: '', newPassword: 'secret' });
  });
  const main = startMain({ folder: first.folder });
  await restore(main, exported);
  expect(main.store.users.list()).toMatchObject([{ name: 'Ada' }, { name: 'Bea', hasPassword: true }]);
});
