import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { say } from '../../../words.ts';
import { REAL_COST } from '../cheap-passwords.ts';
import { clocks, startMain, user } from '../harness.ts';

const YEAR_MS = 365 * 86_400_000;

async function withAda() {
  const main = startMain();
  const recoveryCode = await main.call('signUp', { name: 'Ada', password: 'first', avatar: 'cat-teal' });
  return { main, recoveryCode, userId: main.accounts.userId };
}

it('hashes with 32 MB in three passes', () => expect(REAL_COST).toEqual({ N: 2 ** 15, r: 8, p: 3 }));

it('sets, changes and removes a password, asking for the present one', async () => {
  const main = startMain();
  const userId = await main.signUp('Ada');
  const change = (password, newPassword) => main.call('changePassword', { password, newPassword });
  const firstCode = await change('', 'first');
  await expect(change('', 'second')).rejects.toThrow('That password is wrong.');
  expect(await change('first', 'second')).not.toBe(firstCode);
  await expect(main.call('recover', { userId, recoveryCode: firstCode, newPassword: '' })).rejects.toThrow('is wrong');
  expect(await change('second', '')).toBeNull();
  expect(main.store.credentials.of(userId)).toMatchObject({ hash: null, recoveryHashes: [] });
  await expect(main.call('recover', { userId, recoveryCode: '', newPassword: 'x' })).rejects.toThrow('is wrong');
});

it('keeps a recovery code only as a hash, takes it as people copy it, and takes it once', async () => {
  const { main, recoveryCode, userId } = await withAda();
  expect(recoveryCode).toMatch(/^(\w{4}-){4}\w{4}$/);
  for (const form of [recoveryCode, recoveryCode.replaceAll('-', '')]) {
    expect(main.database.serialize().includes(form)).toBe(false);
    expect(JSON.stringify(main.events)).not.toContain(form);
  }
  await main.call('logOut');

  const copied = ` ${recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
  const recover = (newPassword) => main.dispatch('recover', { userId, recoveryCode: copied, newPassword });
  expect(await Promise.all([recover('second'), recover('third')])).toEqual([
    { ok: true, value: expect.stringMatching(/^\w{4}-/) },
    { ok: false, error: { code: 'wrong-recovery-code' } },
  ]);
  expect(main.accounts.userId).toBe(userId);
  await main.call('logIn', { userId, password: 'second' });
});

it('counts wrong tries at every door together, also when they come at once', async () => {
  const { main, userId } = await withAda();
  const doors = [
    ['logIn', { userId, password: 'guess' }],
    ['recover', { userId, recoveryCode: 'guess', newPassword: '' }],
    ['admit', { userId, password: 'guess' }],
    ['changePassword', { password: 'guess', newPassword: '' }],
    ['deleteMe', { password: 'guess' }],
    ['undoDeletion', { userId, password: 'guess' }],
    ['logIn', { userId, password: 'first' }],
  ];
  const replies = await Promise.all(doors.map(([name, input]) => main.dispatch(name, input)));
  expect(replies.map(({ error }) => say(error))).toEqual([
    'That password is wrong.',
    'That recovery code is wrong.',
    'That password is wrong.',
    ...Array(4).fill('Too many wrong tries. Try again in 5 seconds.'),
  ]);

  clocks.wall += YEAR_MS;
  await expect(main.call(...doors[0])).rejects.toThrow('in 5 seconds');
  main.time.ms += 5000;
  await expect(main.call(...doors[0])).rejects.toThrow('is wrong');
  await expect(main.call(...doors[0])).rejects.toThrow('in 10 seconds');
  main.time.ms += 10_000;
  await main.call(...doors[6]);
  expect(main.store.credentials.of(userId).wrongTries).toBe(0);
});

it('carries a wait over a restart, and never past a minute whatever the wall clock says', async () => {
  const { main, userId } = await withAda();
  for (let tries = 0; tries < 20; tries++) main.store.credentials.addWrongTry(userId);
  main.quit();
  const logIn = (to) => to.call('logIn', { userId, password: 'first' });

  clocks.wall += 20_000;
  const soonAfter = startMain({ folder: main.folder });
  await expect(logIn(soonAfter)).rejects.toThrow('in 40 seconds');
  soonAfter.quit();

  clocks.wall -= 10 * YEAR_MS;
  const inThePast = startMain({ folder: main.folder });
  await expect(logIn(inThePast)).rejects.toThrow('in 60 seconds');
  inThePast.time.ms += 60_000;
  await logIn(inThePast);
  expect(inThePast.accounts.userId).toBe(userId);
});

describe('a reset', () => {
  async function asked() {
    const { main, recoveryCode, userId } = await withAda();
    await main.call('logOut');
    await main.call('askForReset', { userId });
    return { main, recoveryCode, userId, logIn: (password) => main.call('logIn', { userId, password }) };
  }

  it('shows for seven days, is not put off by asking again, and then removes the password', async () => {
    const { main, userId, logIn } = await asked();
    const resetsAt = clocks.wall + 7 * DAY_MS;
    clocks.wall = resetsAt - 1;
    await main.call('askForReset', { userId });
    expect(main.accounts.login.users).toMatchObject([{ hasPassword: true, resetsAt }]);
    await expect(logIn('')).rejects.toThrow('That password is wrong.');
    clocks.wall++;
    await logIn('');
    clocks.wall -= YEAR_MS;
    expect(main.accounts.login.me).toMatchObject({ hasPassword: false, resetsAt: null });
  });

  it('is called off by the password', async () => {
    const { main, logIn } = await asked();
    await logIn('first');
    clocks.wall += YEAR_MS;
    expect(main.accounts.login.me).toMatchObject({ hasPassword: true, resetsAt: null });
  });

  it('leaves the owner’s code the last word, whatever passwords somebody else has set since', async () => {
    const { main, recoveryCode, userId, logIn } = await asked();
    clocks.wall += 7 * DAY_MS;
    await logIn('');
    await main.call('changePassword', { password: '', newPassword: 'mine' });
    const theirs = await main.call('changePassword', { password: 'mine', newPassword: 'all mine' });
    const renewed = await main.call('recover', { userId, recoveryCode: theirs, newPassword: 'still mine' });
    await main.call('recover', { userId, recoveryCode, newPassword: 'second' });
    await expect(main.call('recover', { userId, recoveryCode: renewed, newPassword: '' })).rejects.toThrow('is wrong');
    await logIn('second');
  });
});

it('lets a second seat’s password lapse after twelve hours, for a rematch and for a game that waits', async () => {
  const { main, userId } = await withAda();
  const players = [user(await main.signUp('Bea')), user(userId)];
  const admit = () => main.call('admit', { userId, password: 'first' });
  await admit();
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players });
  await main.resign();
  clocks.wall += DAY_MS / 2;
  await main.call('playAgain');
  await main.call('setPaused', { isPaused: true });
  clocks.wall++;
  await expect(main.call('setPaused', { isPaused: false })).rejects.toThrow('Ada has to enter their password first.');
  await admit();
  await main.call('setPaused', { isPaused: false });
  await main.resign();
  clocks.wall += DAY_MS;
  await expect(main.call('playAgain')).rejects.toThrow('Ada has to enter their password first.');
});
