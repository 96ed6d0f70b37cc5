import { colourName } from '../../src/games/filler/pieces.ts';
import { GAME_IDS, games } from '../../src/games/registry.ts';
import { guides } from '../../src/renderer/boards/guides.ts';
import { say } from '../words.ts';
import { button, setUpGame, signUp, visit } from './support/actions.ts';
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
    await button(page, 'Start game').click();
    await expect(page.getByRole('region', { name: 'Moves' })).toBeVisible();
  });

  await test.step('skipping the offer starts the game at once', async () => {
    await setUpGame(page, 'Connect 4');
    await button(page, 'Start game').click();
    await button(page.getByRole('dialog'), 'Skip').click();
    await expect(page.getByRole('grid', { name: 'Connect 4 board' })).toBeVisible();
  });

  await test.step('every rule and tip has its picture', async () => {
    await visit(page, 'Learn');
    for (const [label, part] of Object.entries({ Tips: 'tips', Rules: 'rules' })) {
      await page.getByRole('radio', { name: label }).check();
      for (const gameId of GAME_IDS.toReversed()) {
        await page.getByRole('radio', { name: say(games[gameId].name) }).check();
        const topics = guides[gameId][part];
        await expect(page.getByRole('heading', { level: 2 })).toHaveText(topics.map(({ heading }) => say(heading)));
        await expect(page.getByRole('main').getByRole('img')).toHaveCount(topics.length);
      }
    }
    await expectAccessible(page);
  });
});
