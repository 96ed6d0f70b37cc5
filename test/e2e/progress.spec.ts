import { say } from '../words.ts';
import {
  button,
  call,
  logOut,
  nextDecision,
  playToEnd,
  region,
  signUp,
  startGame,
  lessonsShown,
  visit,
} from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { setTime } from './support/launch.ts';
import { firstLegalMove, pressByKeyboard } from './support/hands.ts';

const figure = (page, name) => page.locator('dl > div').filter({ hasText: name }).getByRole('definition');
const goByKeyboard = (page, stop) => pressByKeyboard(page, button(page.getByRole('navigation'), stop));

test('a lost game is reviewed, its mistake comes back as a puzzle, and the profile changes', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await visit(page, 'Profile');
  await page.getByRole('radio', { name: 'Connect 4' }).check();
  const { rating: ratingBefore } = await call(page, 'getProfile', { gameId: 'connect4' });
  await expect(region(page, 'Rating')).toContainText(`${ratingBefore} Where everybody starts`);
  await expectAccessible(page);

  await startGame(page, 'Connect 4', 'Play the computer', ['Medium']);
  const { ratingChanges } = await playToEnd(page, firstLegalMove(page, 'keyboard'));
  const [{ rating }] = ratingChanges;
  expect(rating).toBeLessThan(ratingBefore);
  await expect(region(page, 'Lumo wins')).not.toContainText('Rating');

  await pressByKeyboard(page, button(page, 'Review'));
  await lessonsShown(page);
  await expectAccessible(page);
  const { id, lesson } = await call(page, 'nextPuzzle', { gameId: 'connect4', deck: 'mistakes' });

  await goByKeyboard(page, 'Puzzles');
  await page.getByRole('radio', { name: 'Connect 4' }).check();
  await pressByKeyboard(page, button(page, /^Your mistakes [1-3] due/));
  await button(page, 'See it in your game against Lumo').waitFor();
  await page.keyboard.press(lesson.played[0]);
  await expect(region(page, 'Coach')).toContainText(say(lesson.finding.why));
  await call(page, 'recordPuzzle', { gameId: 'connect4', deck: 'mistakes', id, isSolved: true });

  await goByKeyboard(page, 'Profile');
  await expect(figure(page, 'Mistakes mended')).toHaveText(/^1 of [1-3]$/);
  await expect(page.getByRole('row', { name: 'Lumo (Medium) 0 0 1' })).toBeVisible();
  const story = `The rating went from ${ratingBefore} to ${rating} in 1 ranked game.`;
  await expect(page.getByRole('img', { name: story })).toBeVisible();
  await expectAccessible(page);
});

test('the daily board ranks a loss, and hides it from the next player until they have played', async ({ parlour }) => {
  const { app, page } = await parlour();
  const setDay = (day) => setTime(app, new Date(2031, 2, day, 12));
  await setDay(1);
  await signUp(page, 'Ada');
  await startGame(page, 'Advanced Filler');
  await firstLegalMove(page, 'keyboard')(await nextDecision(page));

  await goByKeyboard(page, 'Play');
  await pressByKeyboard(page, button(page, "Play today's board"));
  await page.getByRole('heading', { name: 'Daily Filler', level: 1 }).waitFor();
  const { scores } = await playToEnd(page, firstLegalMove(page, 'keyboard'));
  const margin = `−${scores[1] - scores[0]}`;
  await expect(region(page, 'Volt wins')).not.toContainText('Rank 1');
  await pressByKeyboard(page, button(page, 'Leaderboard'));
  await expect(page.getByRole('row', { name: `1 Ada (you) ${margin}` })).toBeVisible();
  await expectAccessible(page);
  await goByKeyboard(page, 'Play');
  await expect(region(page, 'Daily Filler')).toContainText('You have played today’s board.');
  await expect(region(page, 'Daily Filler')).toContainText('1 day in a row');
  await expect(button(page, /^Resume Advanced Filler/)).toBeVisible();
  await expectAccessible(page);

  await logOut(page);
  await signUp(page, 'Ben');
  await visit(page, 'Leaders');
  await page.getByRole('radio', { name: 'Daily Filler' }).check();
  await expect(page.getByRole('heading', { name: '1 result, hidden until you have played' })).toBeVisible();

  await setDay(2);
  await visit(page, 'Play');
  await visit(page, 'Leaders');
  await page.getByRole('radio', { name: 'Daily Filler' }).check();
  await button(page, 'Replay the game of Ada').waitFor();
  await pressByKeyboard(page, button(page, 'Later day'));
  await page.getByRole('heading', { name: 'No results yet' }).waitFor();
  await pressByKeyboard(page, button(page, 'Earlier day'));
  await pressByKeyboard(page, button(page, 'Replay the game of Ada'));
  await expect(page.getByText(`won, ${scores[1]} to ${scores[0]}`)).toBeVisible();
});
