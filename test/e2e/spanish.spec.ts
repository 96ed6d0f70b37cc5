import { englishSources } from '../../build/lib/message-types.mjs';
import { Catalogue } from '../../src/base/catalogue.ts';
import { readTranslation } from '../../src/locales/translations.ts';
import { guides } from '../../src/renderer/boards/guides.ts';
import { button, call, playToEnd, region, speak, startMatch, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

const spanish = new Catalogue('es', [...englishSources(), readTranslation('es')]);
const es = (code, params?) => spanish.format({ code, params });

test('on a Spanish system: sign-up, a lesson, a game and its review, and then a relative in English', async ({
  parlour,
}) => {
  const { app, page } = await parlour({ locale: 'es-MX' });
  const lastMenu = () => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.at(-1).label);
  await expect(page.getByText(es('language-model-made'))).toBeVisible();
  expect(await lastMenu()).toBe('Ayuda');

  // The name is typed as an input method types it: composed first, and then committed.
  await page.getByLabel('Nombre').focus();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'はな', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.insertText', { text: '花' });
  await button(page, es('sign-up-confirm')).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hola, 花');

  await visit(page, es('rail-learn'));
  await button(page, '1. Primeros pasos').click();
  for (const { heading, lines, outcome } of guides.filler.lesson) {
    await expect(page.getByRole('heading', { name: spanish.format(heading) })).toBeVisible();
    await page.locator('.takes-moves').waitFor();
    await page.keyboard.press(lines[0].at(-1));
    await expect(page.getByText(spanish.format(outcome))).toBeVisible();
    await page.keyboard.press('Enter');
  }

  // Black's a2 throws away a game that e2 wins by 8.
  const board = ['OOOOOO', '_OXO__', 'XXXXO_', 'XXXXOX', 'X_OXO_', 'XOOXXO'];
  await startMatch(page, 'reversi', ['me', 'hard'], { board }, ['f3', 'f2', 'f5']);
  await playToEnd(page, () => page.getByRole('gridcell', { name: /^a2/ }).click());
  await button(page, es('result-review')).click();
  await expect(region(page, es('coach'))).toContainText('17 a 19');
  await button(page, es('review-moves-and-graph')).click();
  await button(page, es('review-turning-point', { number: 3 })).click();
  await expect(region(page, es('review-verdict'))).toContainText('error grave');

  await speak(page, 'es');
  await call(page, 'changePassword', { password: '', newPassword: 'secret' });
  await call(page, 'logOut');
  await page.getByLabel('Idioma').selectOption('English');
  await expect(page.getByRole('heading', { name: "Who's playing?" })).toBeVisible();
  expect(await lastMenu()).toBe('Help');
  await button(page, /花/).click();
  await page.getByRole('dialog').getByLabel('Contraseña').fill('secret');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hola, 花');
});
