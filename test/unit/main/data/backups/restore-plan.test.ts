import { expect, it } from 'vitest';
import { Random } from '../../../../../src/base/random.ts';
import { callWithFile, exportFrom, noticesOf, restore, startWithAda } from '../../family.ts';
import { GUEST, startMain, user } from '../../harness.ts';

const idOf = (main, name) => main.store.users.idNamed(name);
const logIn = (main, name, password = '') => main.call('logIn', { userId: idOf(main, name), password });

it('lets no sequence of restores take a password away', async () => {
  const main = startMain();
  await main.signUp('Eve');
  const files = [await exportFrom(main)];
  await main.signUp('Ada');
  files.push(await exportFrom(main));
  await main.call('changePassword', { password: '', newPassword: 'secret' });
  const hashes = main.store.credentials.hashesOf(idOf(main, 'Ada'));
  files.push(await exportFrom(main));

  const random = new Random(1);
  for (const file of [...files, ...random.shuffled([...files, ...files])]) {
    await logIn(main, 'Eve');
    await restore(main, file);
    if (file !== files[0]) expect(main.store.credentials.hashesOf(idOf(main, 'Ada'))).toEqual(hashes);
  }
});

it('keeps the password of a user who has been erased, for a restore that brings them back', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  await main.call('changePassword', { password: '', newPassword: 'secret' });
  await main.call('deleteMe', { password: 'secret' });
  main.database.exec('UPDATE users SET gone_ms = 1e10');
  main.store.deletedUsers.purgeExpired();
  await main.signUp('Eve');
  expect(idOf(main, 'Ada')).toBeNull();
  await restore(main, file);
  expect(main.store.users.list()).toMatchObject([{ name: 'Ada', hasPassword: true }]);
});

it('takes a password from a later file, unless its user has removed it on this computer', async () => {
  const old = await startWithAda();
  const before = await exportFrom(old);
  await old.call('changePassword', { password: '', newPassword: 'secret' });
  const after = await exportFrom(old);
  const main = startMain();
  await restore(main, before);
  await logIn(main, 'Ada');
  await restore(main, after);
  await expect(logIn(main, 'Ada')).rejects.toThrow('That password is wrong.');
  await logIn(main, 'Ada', 'secret');
  await main.call('changePassword', { password: 'secret', newPassword: '' });
  await restore(main, after);
  await logIn(main, 'Ada');
});

it('tells a user who is deleted in the file from one who is not in it', async () => {
  const main = await startWithAda();
  await main.call('deleteMe', { password: '' });
  await main.signUp('Eve');
  const file = await exportFrom(main);
  await main.call('undoDeletion', { userId: main.adaId, password: '' });
  await main.signUp('Bea');
  expect((await callWithFile(main, file, 'previewRestore')).users).toMatchObject([
    { nameHere: 'Ada', nameInFile: null, isDeletedInFile: true },
    { nameHere: 'Bea', nameInFile: null, isDeletedInFile: false },
    { nameHere: 'Eve', nameInFile: 'Eve', isDeletedInFile: false },
  ]);
});

it('knows a renamed user', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  await main.call('rename', { name: 'Adele' });
  await main.call('changePassword', { password: '', newPassword: 'secret' });
  const { users } = await callWithFile(main, file, 'previewRestore');
  expect(users).toEqual([{ nameHere: 'Adele', nameInFile: 'Ada', isDeletedInFile: false, password: 'as-here' }]);
});

it('tells somebody who signed up again on a new computer that the file’s password will hold, and it does', async () => {
  const [old, fresh] = [startMain(), startMain()];
  await old.signUp('Ada', 'old');
  await fresh.signUp('Ada', 'new');
  const { users } = await callWithFile(fresh, await exportFrom(old), 'previewRestore');
  expect(users).toEqual([
    { nameHere: 'Ada', nameInFile: null, isDeletedInFile: false, password: 'none' },
    { nameHere: null, nameInFile: 'Ada', isDeletedInFile: false, password: 'as-in-file' },
  ]);
  await fresh.call('confirmRestore');
  await logIn(fresh, 'Ada', 'old');
});

it('gives back no daily try, even by way of a file without its user', async () => {
  const main = startMain();
  await main.signUp('Eve');
  const withoutAda = await exportFrom(main);
  await main.signUp('Ada');
  const morning = await exportFrom(main);
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(idOf(main, 'Ada')), GUEST] });
  const daily = { gameId: 'filler', day: '2030-01-15' };
  main.store.dailyTries.begin(daily, idOf(main, 'Ada'), main.session.savedId, false);
  for (const file of [withoutAda, morning]) {
    await logIn(main, 'Eve');
    await restore(main, file);
  }
  expect(main.store.dailyTries.find(daily, idOf(main, 'Ada'))).toEqual({ savedId: null, state: 'given-up' });
});

it('previews a file that is handed to it, once, when somebody has logged in', async () => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  await main.call('logOut');
  main.restores.offer(file);
  expect(main.events.at(-1).name).toBe('restoreOffered');
  expect(noticesOf(main)).toEqual(['Log in to restore “Our games.parlour”.']);
  expect(await main.call('previewOfferedRestore')).toBeNull();
  await logIn(main, 'Ada');
  expect(await main.call('previewOfferedRestore')).toMatchObject({ fileName: 'Our games.parlour' });
  expect(await main.call('previewOfferedRestore')).toBeNull();
  await main.call('confirmRestore');
});
