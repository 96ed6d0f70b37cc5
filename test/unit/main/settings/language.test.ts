import { expect, it } from 'vitest';
import { LanguageChoice } from '../../../../src/main/settings/language.ts';
import { startMain, temporaryFolder } from '../harness.ts';

const languageOf = async (main) => (await main.call('getLanguage')).language;

it('starts in the first of the system’s languages that it speaks', () => {
  const startIn = (system) => new LanguageChoice(temporaryFolder(), system).inUse.language;
  expect([['it-IT', 'es-MX', 'en'], ['it'], []].map(startIn)).toEqual(['es', 'en', 'en']);
});

it('keeps one language for the welcome screen and one for each user, also after a restart', async () => {
  const first = startMain();
  await first.call('setLanguage', { language: 'de' });
  const ada = await first.signUp('Ada');
  await first.call('setLanguage', { language: 'es' });
  expect(first.events.findLast(({ name }) => name === 'languageChanged').news.translation).toContain('Idioma');
  await first.signUp('Bea');
  expect(await languageOf(first)).toBe('de');
  first.quit();

  const main = startMain({ folder: first.folder });
  expect(await languageOf(main)).toBe('de');
  await main.call('logIn', { userId: ada, password: '' });
  expect(await languageOf(main)).toBe('es');
  await expect(main.call('setLanguage', { language: '../x' })).rejects.toThrow('does not speak');
});

it('follows the command line until somebody chooses', async () => {
  const main = startMain();
  await main.signUp('Ada');
  await main.call('setLanguage', { language: 'es' });
  main.language.overrule('ja');
  expect([await languageOf(main), main.accounts.settings.language]).toEqual(['ja', 'es']);
  await main.call('setLanguage', { language: 'es' });
  expect(await languageOf(main)).toBe('es');
});

it('sorts names as the language in use does', async () => {
  const main = startMain();
  for (const name of ['Nuria', 'Ñandú']) await main.signUp(name);
  const names = () => main.events.findLast(({ name }) => name === 'loginChanged').news.users.map(({ name }) => name);
  expect(names()).toEqual(['Ñandú', 'Nuria']);
  await main.call('setLanguage', { language: 'es' });
  expect(names()).toEqual(['Nuria', 'Ñandú']);
});
