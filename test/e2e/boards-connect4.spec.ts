import { signUp, startMatch } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { caption, cell, expectMoves, holdKey, slowDoubleClick } from './support/boards.ts';
import { expect, test } from './support/fixtures.ts';

test('the Connect 4 board', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await startMatch(page, 'connect4', ['me', 'guest'], {}, Array.from('111111'));

  await test.step('a full column is refused, and costs no turn', async () => {
    await cell(page, 'Column 1, row 6').click();
    await expect(caption(page)).toHaveText('That column is full.');
    await expect(page.locator('.preview')).toHaveCount(0);
    await cell(page, 'Column 2, row 6').hover();
    await expect(page.locator('.preview')).toHaveCount(1);
  });

  await test.step('a double click or a held key drops one disc', async () => {
    await slowDoubleClick(page, cell(page, 'Column 2, row 6'), () => expectMoves(page, '1111112'));
    await expect(cell(page, 'Column 2, row 1')).toHaveAccessibleName('Column 2, row 1, Ada, last move');
    await holdKey(page, '7', () => expectMoves(page, '11111127'));
    await page.keyboard.press('ArrowRight');
    await holdKey(page, 'Enter', () => expectMoves(page, '111111273'));
    await expectMoves(page, '111111273');
  });

  await test.step('the number under a column drops a disc too', async () => {
    await page.locator('[data-cell][aria-hidden]').last().click();
    await expectMoves(page, '1111112737');
  });

  await test.step('forced colours still mark the last move', async () => {
    await page.getByText('Moves', { exact: true }).click();
    await page.emulateMedia({ forcedColors: 'active' });
    await expect(page.locator('td[aria-current]')).toHaveCSS('outline-style', 'solid');
    await page.emulateMedia({ forcedColors: 'none' });
  });

  await test.step('the winning four are marked, and only then comes the result', async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.evaluate(() => {
      const { play } = Animation.prototype;
      const held = [];
      Animation.prototype.play = function () {
        held.push(this);
      };
      window.release = () => held.forEach((wait) => play.call(wait));
    });
    await page.keyboard.press('4');
    await expect(page.getByRole('gridcell', { name: 'winning line' })).toHaveCount(4);
    await expect(page.getByRole('region', { name: 'Ada wins' })).toHaveCount(0);
    await expect(caption(page)).toHaveText('');
    await expect(page).not.toHaveTitle(/Game Over/);
    await page.evaluate(() => window.release());
    await page.getByRole('region', { name: 'Ada wins' }).waitFor();
    await expect(caption(page)).toContainText('Four in a line.');
    await expectAccessible(page);
  });
});
