import { button, call, nextDecision, setUpGame, signUp, startMatch } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { caption, cell, expectMoves, holdKey, slowDoubleClick } from './support/boards.ts';
import { expect, test } from './support/fixtures.ts';

test('the Reversi board', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await startMatch(page, 'reversi', ['me', 'guest'], { radius: 3 });
  const selection = page.getByRole('gridcell', { selected: true });

  await test.step('a click selects, and another deselects', async () => {
    await page.mouse.move(0, 0);
    await expect(page.locator('.legal')).toHaveCount(6);
    await expect(cell(page, '(0, 0, 0)')).toHaveAccessibleName('(0, 0, 0), can never be played');
    await cell(page, '(1, -2, 1)').click();
    await expect(page.getByText('(1, -2, 1) flips 1 disc')).toBeVisible();
    await expect(page.locator('.preview')).toHaveCount(1);
    await expectAccessible(page);

    await cell(page, '(1, -2, 1)').click();
    await expect(selection).toHaveCount(0);
    for (const key of ['p', 'Enter']) await page.keyboard.press(key);
    await cell(page, '(1, -2, 1)').click();
    await page.getByRole('heading', { level: 1 }).click();
    await expect(selection).toHaveCount(0);
    await cell(page, '(1, -2, 1)').click();
    for (const key of ['Escape', 'Enter', 'p']) await page.keyboard.press(key);
    await expectMoves(page, []);
  });

  await test.step('an illegal move changes nothing, and says why', async () => {
    await cell(page, '(3, 0, -3)').click();
    await expect(button(page, 'Place')).toHaveCount(0);
    await page.keyboard.press('p');
    await expect(caption(page)).toHaveText('Nothing to flip from there.');
    await page.keyboard.press('Escape');
    await expect(caption(page)).toContainText('Ada moves first.');
  });

  await test.step('Place, S and Pass each make one move', async () => {
    await cell(page, '(1, -2, 1)').click();
    await button(page, 'Place').click();
    await expect(cell(page, '(1, -2, 1)')).toHaveAccessibleName('(1, -2, 1), Black, last move');
    await expect(cell(page, '(1, -2, 1)')).toBeFocused();
    await holdKey(page, 's', () => expectMoves(page, ['1,-2', 'pass']));
    await expect(cell(page, '(1, -2, 1)')).toHaveAccessibleName('(1, -2, 1), Black, last move');
    await slowDoubleClick(page, button(page, 'Pass'), () => expectMoves(page, ['1,-2', 'pass', 'pass']));
    await expectMoves(page, ['1,-2', 'pass', 'pass']);
  });

  await test.step('a deselected cell stays so while the position changes', async () => {
    await startMatch(page, 'reversi', ['me', 'guest'], { radius: 3 }, ['1,-2']);
    await cell(page, '(2, -3, 1)').click();
    await expect(button(page, 'Place')).toBeVisible();
    await page.keyboard.press('Escape');
    await call(page, 'undo');
    await call(page, 'redo');
    await nextDecision(page);
    await page.keyboard.press('p');
    await nextDecision(page);
    await expectMoves(page, ['1,-2']);
  });

  await test.step('a square board is played with arrows and Enter, or in one click', async () => {
    await setUpGame(page, 'Reversi', 'Friend', ['Square', '6 × 6']);
    await button(page, 'Start game').click();
    await button(page, 'Give it up').click();
    await expect(page.getByRole('gridcell')).toHaveCount(36);
    await page.keyboard.press('s');
    await expect(caption(page)).toHaveText('You can only pass when you have nowhere to place.');
    for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    await expect(selection).toHaveAccessibleName('c2, flips 1 disc');
    await page.keyboard.press('Enter');
    await expectMoves(page, ['c2']);

    await expect(button(page, 'Pass')).toHaveCount(0);
    await cell(page, 'b2').click();
    await expectMoves(page, ['c2', 'b2']);
    await page.getByRole('switch', { name: 'Place in one click', checked: true }).click();
    await expect.poll(async () => (await call(page, 'getLogin')).settings.placesInOneClick).toBe(false);
    await cell(page, 'b3').click();
    await expect(selection).toHaveAccessibleName(/^b3,/);
    await expectAccessible(page);
  });

  await test.step('P places on a Russian keyboard too', async () => {
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'з', code: 'KeyP' })));
    await expectMoves(page, ['c2', 'b2', 'b3']);
  });

  await test.step('a hint takes the place of a refusal, and outlasts a pause', async () => {
    await page.keyboard.press('s');
    await expect(caption(page)).toContainText('You can only pass');
    await button(page, 'Hint').click();
    await expect(caption(page)).toContainText('Hint:');
    await button(page, 'Pause').click();
    await button(page, 'Resume game').click();
    await expect(page.getByRole('gridcell', { name: 'suggested' })).toHaveCount(1);
  });
});
