import { expect, it } from 'vitest';
import { say } from '../../../words.ts';
import { REAL_COST } from '../cheap-passwords.ts';
import { clocks, startMain } from '../harness.ts';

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
  expect(main.store.credentials.hashesOf(userId)).toEqual({ password: null, recoveryCode: null });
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
  clocks.monotonic += 5000;
  await expect(main.call(...doors[0])).rejects.toThrow('is wrong');
  await expect(main.call(...doors[0])).rejects.toThrow('in 10 seconds');
  clocks.monotonic += 10_000;
  await main.call(...doors[6]);
  expect(main.store.credentials.wrongTriesOf(userId).count).toBe(0);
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
  clocks.monotonic += 60_000;
  await logIn(inThePast);
  expect(inThePast.accounts.userId).toBe(userId);
});
