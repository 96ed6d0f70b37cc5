import { button, nextDecision, region, setUpGame, signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { firstLegalMove } from './support/hands.ts';

test('a guest is given corners, a hint and a take-back, and the board and the result say so', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await setUpGame(page, 'Reversi', 'Friend', ['Square']);
  await button(page, 'Even it up').click();
  const dialog = page.locator('parlour-dialog');
  await dialog.getByLabel('Head start').selectOption('2 corners');
  await dialog.getByLabel('Free hints').selectOption('1');
  await button(dialog, 'Even it up').click();
  await button(page, 'Start game').click();

  await expect(page.getByText('Evened up: Guest gets 2 corners, 1 hint and 1 take-back')).toBeVisible();
  const start = await nextDecision(page);
  expect(start.scores).toEqual([2, 4]);
  await expect(button(page, 'Hint (1)')).toBeDisabled();
  await firstLegalMove(page, 'keyboard')(start);
  await button(page, 'Hint (1)').click();
  await expect(page.getByText(/^Hint: /).first()).toBeVisible();
  await expect(button(page, 'Hint (0)')).toBeDisabled();
  await firstLegalMove(page, 'keyboard')(await nextDecision(page));
  await button(page, 'Undo (1)').click();
  await expect(button(page, 'Undo (0)')).toBeDisabled();

  await button(page, 'More').click();
  await page.getByText('Resign', { exact: true }).click();
  await button(dialog, 'Resign').click();
  await expect(region(page, 'Ada wins')).toContainText('Evened up: Guest was given 2 corners, 1 hint and 1 take-back');
});
