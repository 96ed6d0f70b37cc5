import { button, call, nextDecision, region, setUpGame, signUp } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

test('a game from an even start is lost on time after a restart', async ({ parlour }) => {
  const first = await parlour();
  await signUp(first.page, 'Ada');
  await setUpGame(first.page, 'Connect 4', 'Play the computer', ['Hard']);
  await first.page.getByText('More options').click();
  await first.page.getByRole('switch', { name: 'Even start' }).click();
  await first.page.getByLabel('Clock').selectOption({ label: 'Steady: 10 min, plus 5 s a move' });
  await button(first.page, 'Start game').click();
  await expect(first.page.getByRole('timer').filter({ hasText: 'Time left for Ragna' })).toContainText('10:00');
  await expectAccessible(first.page);
  expect(await nextDecision(first.page)).toMatchObject({ unranked: null, position: { ply: 6 } });

  // The pause is asked for in the same breath, so that no machine is slow enough to lose before the restart.
  await first.page.evaluate(
    async (players) => {
      const clock = { baseMs: [3000, 3000], incrementMs: 0 };
      void window.parlour.call('startMatch', { gameId: 'connect4', choices: {}, players, clock, isEvenStart: true });
      await window.parlour.call('setPaused', { isPaused: true });
    },
    (await call(first.page, 'getMatch')).seats.map(({ player }) => player),
  );
  await first.app.close();

  const { page } = await parlour({ profile: first.profile });
  await button(page, /^Resume Connect 4/).click();
  await expect(region(page, 'Ragna wins')).toContainText('Ada ran out of time');
  expect((await call(page, 'getMatch')).ratingChanges[0].change).toBeLessThan(0);
  await button(page, 'Review').click();
  await expect(page.getByRole('figure', { name: 'Time on each move' })).toBeVisible();
});
