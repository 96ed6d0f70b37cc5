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
  expect(main.store.leaderboards.top(BOARD, 9)).toEqual([]);
  await expect(main.signUp('ada')).rejects.toThrow('That name is kept for a deleted player');
  await expect(main.call('logIn', { userId, password: 'secret' })).rejects.toThrow('There is no such user.');
  main.quit();

  clocks.wall += 30 * DAY_MS;
  startMain({ folder: main.folder }).quit();
  clocks.wall += 30 * DAY_MS - 1;
  const later = startMain({ folder: main.folder });
  expect(later.accounts.login.deletedUsers).toMatchObject([{ daysLeft: 1 }]);
  await expect(later.call('undoDeletion', { userId, password: '' })).rejects.toThrow('That password is wrong.');
  await later.call('undoDeletion', { userId, password: 'secret' });
  expect(later.accounts.login).toMatchObject({ me: { name: 'Ada', hasPassword: true }, deletedUsers: [] });
  expect(namesIn(later.store.leaderboards.top(BOARD, 9))).toEqual(['Ada']);
});

it('purges a user after 30 days, and leaves the other player their shared games', async () => {
  const main = startMain();
  const [adaId, beaId] = [await main.signUp('Ada'), await main.signUp('Bea')];
  const wonByAda = storeWin(main.store, adaId, [user(adaId), user(beaId)]);
  const wonByBea = storeWin(main.store, adaId, [user(beaId), user(adaId)]);
  storeWin(main.store, adaId, [user(adaId), computer('hard')]);
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(beaId), user(adaId)] });
  main.playMoves(['4', '4']);
  const { savedId } = main.session;
  await main.call('logIn', { userId: adaId, password: '' });
  await main.call('startMatch', { gameId: 'reversi', choices: {}, players: [user(adaId), user(beaId)] });
  await main.call('deleteMe', { password: '' });

  await main.call('logIn', { userId: beaId, password: '' });
  expect(await main.call('listUnfinished')).toEqual([]);
  main.quit();

  clocks.wall += 30 * DAY_MS;
  startMain({ folder: main.folder }).quit();
  clocks.wall += 30 * DAY_MS;
  const { database, faults, signUp, call, session } = startMain({ folder: main.folder });
  expect(faults).toEqual([]);
  expect(database.prepare('SELECT id, user_0, user_1 FROM games ORDER BY id').raw().all()).toEqual([
    [wonByAda, null, beaId],
    [wonByBea, beaId, null],
    [savedId, beaId, null],
    [savedId + 1, null, beaId],
  ]);
  await call('resumeMatch', { savedId });
  expect(session.match.record).toMatchObject({ players: [user(beaId), GUEST], unranked: 'guest' });
  expect(database.prepare('SELECT user_id FROM leaderboard_rows').pluck().all()).toEqual([beaId]);
  expect(await signUp('Ada')).not.toBe(adaId);
});

it('counts the days at each log-in, and gives a last chance until the next start', async () => {
  const main = startMain();
  const [beaId] = [await main.signUp('Bea'), await main.signUp('Ada')];
  await main.call('deleteMe', { password: '' });
  for (let day = 0; day <= 30; day++) {
    clocks.wall += DAY_MS;
    await main.call('logIn', { userId: beaId, password: '' });
  }
  expect(main.accounts.login.deletedUsers).toMatchObject([{ name: 'Ada', daysLeft: 0 }]);
  main.quit();
  expect(startMain({ folder: main.folder }).accounts.login.deletedUsers).toEqual([]);
});

it('does not erase a user who was deleted while the clock read 2001, once it is put right', async () => {
  const today = clocks.wall;
  clocks.wall = Date.UTC(2001, 0, 1);
  const main = startMain();
  await main.signUp('Ada');
  await main.call('deleteMe', { password: '' });
  main.quit();
  clocks.wall = today;
  expect(startMain({ folder: main.folder }).accounts.login.deletedUsers).toMatchObject([{ name: 'Ada', daysLeft: 30 }]);
});
