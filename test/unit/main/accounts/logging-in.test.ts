import { expect, it } from 'vitest';
import { startMain } from '../harness.ts';

async function rememberedAfter(...users) {
  const main = startMain();
  for (const [name, password] of users) await main.signUp(name, password);
  main.quit();
  return (await startMain({ folder: main.folder }).call('getLogin')).me?.name;
}

it('remembers only a lone user without a password', async () => {
  expect(await rememberedAfter(['Ada'])).toBe('Ada');
  expect(await rememberedAfter(['Ada', 'secret'])).toBeUndefined();
  expect(await rememberedAfter(['Ada'], ['Bea'])).toBeUndefined();
});

it('refuses a name that is taken in another case or form', async () => {
  const main = startMain();
  await main.signUp(' Zoë ');
  await expect(main.signUp('ZOE\u0308')).rejects.toThrow('Somebody already has that name.');
  expect((await main.call('getLogin')).users).toMatchObject([{ name: 'Zoë' }]);
});

it('stores a password only as a salted scrypt hash, and takes it in any Unicode form', async () => {
  const main = startMain();
  const userId = await main.signUp('Ada', 'café au lait');
  await main.signUp('Bea', 'café au lait');
  const hashes = main.store.facts.passwords.all().map(({ hash }) => hash);
  expect(hashes[0]).toMatch(/^scrypt\$/);
  expect(hashes[0]).not.toBe(hashes[1]);
  expect(main.database.serialize().includes('au lait')).toBe(false);
  const published = JSON.stringify(main.events);
  expect(published).not.toContain(main.store.credentials.of(userId).recoveryHashes[0]);
  expect(published).not.toContain('scrypt');

  await expect(main.call('logIn', { userId, password: '' })).rejects.toThrow('That password is wrong.');
  await main.call('logIn', { userId, password: 'cafe\u0301 au lait' });
  expect(main.accounts.userId).toBe(userId);
});

it('keeps settings for each user', async () => {
  const main = startMain();
  const userId = await main.signUp('Ada');
  await main.call('changeSettings', { theme: 'dark' });
  await main.call('changeSettings', { isMuted: true });
  await main.signUp('Bea');
  expect(main.accounts.settings).toMatchObject({ theme: 'system', isMuted: false });
  await main.call('logIn', { userId, password: '' });
  expect(main.accounts.settings).toMatchObject({ theme: 'dark', isMuted: true });
});

it.each([
  ['text', { board: 'x'.repeat(10 ** 7) }],
  ['key', { ['x'.repeat(10 ** 5)]: 1 }],
  ['list', { board: Array(10 ** 7) }],
])('stores no set-up with a huge %s in it', async (_what, choices) => {
  const main = startMain();
  await main.signUp('Ada');
  const lastGames = { filler: [{ choices, players: [{ kind: 'guest' }, { kind: 'guest' }] }] };
  await expect(main.call('changeSettings', { lastGames })).rejects.toThrow('the limit is 20,000 characters');
  expect(main.accounts.settings.lastGames).toEqual({});
});
