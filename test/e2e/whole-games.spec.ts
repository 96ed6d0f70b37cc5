import { say } from '../words.ts';
import { button, call, nextDecision, playToEnd, setUpGame, signUp, startGame } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { firstLegalMove, pressByKeyboard, tabTo } from './support/hands.ts';

test('from sign-up to a finished game of each kind, without the mouse', async ({ parlour }) => {
  const { page } = await parlour();
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Kay');
  await page.keyboard.press('Enter');

  for (const [title, ...presses] of [
    ['Advanced Filler', 'Play Pip'],
    ['Reversi', 'Friends & more', 'Start game'],
    ['Connect 4', 'Robots', 'Play Pip'],
  ]) {
    await pressByKeyboard(page, button(page.getByRole('region', { name: title }), presses[0]));
    if (presses[1]) await pressByKeyboard(page, button(page.locator('parlour-setup, parlour-ladder'), presses[1]));
    await pressByKeyboard(page, button(page, 'Skip'));
    await page.getByRole('region', { name: 'Moves' }).waitFor();
    await playToEnd(page, firstLegalMove(page, 'keyboard'));
    await expect(page).toHaveTitle(/^Game Over! /);
    await tabTo(page, button(page, 'Play again'));
    await pressByKeyboard(page, button(page, 'Play'));
  }
});

test('square Reversi and Connect 4 are played out by mouse', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Mo');

  await startGame(page, 'Reversi', 'Play the computer', ['Easy', 'Square', '6 × 6']);
  await expect(page).toHaveTitle("Reversi - BLACK's Turn");
  await expectAccessible(page);
  const { ending } = await playToEnd(page, firstLegalMove(page, 'mouse'));
  await expect(page).toHaveTitle(`Game Over! Winner is ${['BLACK', 'WHITE'][ending.winner]}`);
  await expect(page.getByText('Unranked: the board is a custom one')).toBeVisible();

  await startGame(page, 'Connect 4', 'Friend');
  await playToEnd(page, firstLegalMove(page, 'mouse'));
  await expect(page).toHaveTitle('Game Over! Winner is Mo');
  await expect(page.getByRole('region', { name: 'Mo wins' })).toContainText('Moves 19');
  await page.getByText('Moves', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Moves' }).getByRole('row').last()).toContainText('Col 4');
});

test('two users play Filler at one keyboard, and swap seats to play again', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Bea', { password: 'open sesame' });
  await call(page, 'logOut');
  await signUp(page, 'Ada');

  await setUpGame(page, 'Advanced Filler', 'Friend', ['Custom', 'Classic']);
  await page.getByLabel('Second player').selectOption('Bea');
  await expect(page.getByRole('switch', { name: 'Fair deal', includeHidden: true })).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Start game').click();
  await page.getByLabel('Password').fill('open says me');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That password is wrong.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Password').fill('open sesame');
  await page.keyboard.press('Enter');

  await expect(page).toHaveTitle("Filler - Ada's Turn");
  const { ending, unranked } = await playToEnd(page, async (view) => {
    await expect(page).toHaveTitle(`Filler - ${['Ada', 'Bea'][view.turn]}'s Turn`);
    await firstLegalMove(page, 'keyboard')(view);
  });
  expect(unranked).toBeNull();
  await expect(page.getByRole('heading', { name: `${['Ada', 'Bea'][ending.winner]} wins` })).toBeVisible();
  await page.keyboard.press('r');
  await expect(page).toHaveTitle("Filler - Bea's Turn");
});

test('two computers play to the end with nobody logged in', async ({ parlour }) => {
  const { page } = await parlour({ args: ['EASY', 'strategy1', '--radius', '2'] });
  await expect(page).toHaveTitle(/^Game Over! /);
  const { seats, history } = await nextDecision(page);
  expect(seats.map(({ name }) => say(name))).toEqual(['Zuzu 1', 'Zuzu 2']);
  expect(history.length).toBeGreaterThan(2);
  await expect(page.getByText('Unranked: both players are computers')).toBeVisible();
});
