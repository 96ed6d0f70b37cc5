import { colourName } from '../../src/games/filler/pieces.ts';
import { GAME_IDS, games } from '../../src/games/registry.ts';
import { guides } from '../../src/renderer/boards/guides.ts';
import { say } from '../words.ts';
import { button, call, region, setUpGame, signUp, startMatch, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { caption } from './support/boards.ts';
import { expect, test } from './support/fixtures.ts';

test('learning the games', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada', { isNew: true });

  await test.step('a first game offers the lesson', async () => {
    await setUpGame(page, 'Advanced Filler');
    await button(page, 'Start game').click();
    await button(page.getByRole('dialog'), 'Take the lesson').click();
    await expect(page.getByText('Step 1 of')).toBeVisible();
  });

  await test.step('a wrong move is not played, and brings a hint', async () => {
    await page.keyboard.press('1');
    await expect(caption(page)).toHaveText(say(guides.filler.lesson[0].hint));
    await expect(button(page, 'Yellow, +1, suggested')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the lesson can be played by keys alone, and leads to a game', async () => {
    for (const { heading, lines, outcome } of guides.filler.lesson) {
      const move = lines[0].at(-1);
      await expect(page.getByRole('heading', { name: say(heading) })).toBeVisible();
      await expect(button(page, new RegExp(`^${say(colourName(Number(move), {}))},`))).toBeEnabled();
      await page.keyboard.press(move);
      await expect(page.getByText(say(outcome))).toBeVisible();
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('region', { name: 'Moves' })).toBeVisible();
  });

  await test.step('skipping the offer starts the game at once', async () => {
    await setUpGame(page, 'Connect 4');
    await button(page, 'Start game').click();
    await button(page.getByRole('dialog'), 'Skip').click();
    await expect(page.getByRole('grid', { name: 'Connect 4 board' })).toBeVisible();
  });

  await test.step('a chapter shows its idea, and its positions are played out', async () => {
    await visit(page, 'Learn');
    await expect(page.getByText('Chapters finished: 1 of 9')).toBeVisible();
    await page.getByRole('radio', { name: 'Connect 4' }).check();
    await button(page, /The open three/).click();
    for (const name of ['Next', 'Next']) await button(page, name).click();
    await expect(region(page, 'Coach')).toContainText('both ringed ends are free');
    await expectAccessible(page);
    await button(page, 'Now you').click();
    for (const step of [4, 5, 6]) {
      await page.getByText(`Step ${step} of 6`).waitFor();
      await button(page, 'Show me').waitFor();
      const { lesson } = await call(page, 'nextPuzzle', { gameId: 'connect4', deck: 'open-three' });
      await page.keyboard.press(lesson.played[0]);
      await button(page, 'Try again').click();
      await page.keyboard.press(lesson.answers[0]);
      if (lesson.finding.moves === 'all') {
        await expect(region(page, 'Coach')).toContainText('Go on');
        await button(page, 'Show me').click();
        await page.getByRole('gridcell', { name: /suggested/ }).click();
      }
      await expect(region(page, 'Coach')).toContainText('That is it');
      await page.keyboard.press('Enter');
    }
    await expect(region(page, 'Coach')).toContainText('Chapter finished');
    await button(page, 'All chapters').click();
    await expect(page.getByText('Chapters finished: 1 of 11')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('every rule has its picture', async () => {
    await page.getByRole('radio', { name: 'Rules' }).check();
    for (const gameId of GAME_IDS) {
      await page.getByRole('radio', { name: say(games[gameId].name) }).check();
      const { rules } = guides[gameId];
      await expect(page.getByRole('heading', { level: 2 })).toHaveText(rules.map(({ heading }) => say(heading)));
      await expect(page.getByRole('main').getByRole('img')).toHaveCount(rules.length);
    }
  });

  await test.step('the coach stops a move that loses, and offers it back', async () => {
    await startMatch(page, 'connect4', ['me', 'easy'], {}, [...'141424']);
    await call(page, 'watchPosition');
    await page.keyboard.press('7');
    await expectAccessible(page);
    await button(page, 'Take it back').click();
    await page.keyboard.press('4');
    await expect(region(page, 'Coach')).toContainText('Well seen!');
  });
});
