import { expect, it } from 'vitest';
import { clocks, computer, GUEST, startMain, storeWin, user } from '../harness.ts';

const DAY_MS = 86_400_000;
const BOARD = { gameId: 'connect4', variant: 'standard', opponent: 'hard' };

const namesIn = (users) => users.map(({ name }) => name);

it('renames only the user who is logged in, to a name that is free', async () => {
  const main = startMain();
  const adaId = await main.signUp('Ada');
  await main.signUp('bea');
  await main.call('rename', { name: ' Bea ' });
  await expect(main.call('rename', { name: 'ADA' })).rejects.toThrow('Somebody already has that name.');
  await expect(main.call('rename', { name: ' ' })).rejects.toThrow('Enter a name.');
  await expect(main.call('rename', { name: 'Eve', userId: adaId })).rejects.toThrow('There is no field "userId"');
  await expect(main.call('deleteMe', { password: '', userId: adaId })).rejects.toThrow('There is no field "userId"');
  await main.call('logOut');
  await expect(main.call('rename', { name: 'Eve' })).rejects.toThrow('Log in first.');
  await expect(main.call('deleteMe', { password: '' })).rejects.toThrow('Log in first.');
  expect(namesIn(main.accounts.login.users)).toEqual(['Ada', 'Bea']);
});

it('hides a deleted user and keeps their name, until their password brings everything back', async () => {
  const main = startMain();
  const userId = await main.signUp('Ada', 'secret');
  storeWin(main.store, userId, [user(userId), computer('hard')]);
  await main.call('deleteMe', { password: 'secret' });
  expect(main.accounts.login).toMatchObject({ me: null, users: [], deletedUsers: [{ name: 'Ada', daysLeft: 30 }] });
  expect(main.store.leaderboards.rowsOf(BOARD)).toEqual([]);
  await expect(main.signUp('ada')).rejects.toThrow('That name is kept for a deleted player');
  await expect(main.call('logIn', { userId, password: 'secret' })).rejects.toThrow('There is no such user.');
  main.quit();

  clocks.wall += 30 * DAY_MS - 1;
  const later = startMain({ folder: main.folder });
  expect(later.accounts.login.deletedUsers).toMatchObject([{ daysLeft: 1 }]);
  await expect(later.call('undoDeletion', { userId, password: '' })).rejects.toThrow('That password is wrong.');
  await later.call('undoDeletion', { userId, password: 'secret' });
  expect(later.accounts.login).toMatchObject({ me: { name: 'Ada', hasPassword: true }, deletedUsers: [] });
  expect(namesIn(later.store.leaderboards.rowsOf(BOARD))).toEqual(['Ada']);
});

it('erases a user only when asked, after 30 days, and leaves the other player their games and rating', async () => {
  const main = startMain();
  const [adaId, beaId] = [await main.signUp('Ada'), await main.signUp('Bea')];
  storeWin(main.store, adaId, [user(adaId), computer('hard')]);
  storeWin(main.store, adaId, [user(adaId), user(beaId)]);
  storeWin(main.store, adaId, [user(beaId), user(adaId)]);
  const rating = main.store.results.ratingOf(beaId, 'connect4');
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(beaId), user(adaId)] });
  const { savedId } = main.session;
  await main.call('logIn', { userId: adaId, password: '' });
  await main.call('deleteMe', { password: '' });
  await expect(main.call('erase', { userId: adaId })).rejects.toThrow('deleted');
  await expect(main.call('erase', { userId: beaId })).rejects.toThrow('deleted');
  await main.call('logIn', { userId: beaId, password: '' });
  expect(await main.call('listUnfinished')).toEqual([]);
  main.quit();

  for (let jumps = 0; jumps < 2; jumps++) {
    clocks.wall += 365 * DAY_MS;
    startMain({ folder: main.folder }).quit();
  }
  const { store, accounts, signUp, call, session } = startMain({ folder: main.folder });
  expect(accounts.login).toMatchObject({ me: null, deletedUsers: [{ name: 'Ada', daysLeft: 0 }] });
  await call('erase', { userId: adaId });
  expect([store.facts.games.all().length, store.results.ratingOf(beaId, 'connect4')]).toEqual([3, rating]);
  await call('logIn', { userId: beaId, password: '' });
  await call('resumeMatch', { savedId });
  expect(session.match.record).toMatchObject({ players: [user(beaId), GUEST], unranked: 'guest' });
  expect(await signUp('Ada')).not.toBe(adaId);
});
