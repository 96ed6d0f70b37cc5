import { button, call, nextDecision, playToEnd, region, signUp, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { setTime } from './support/launch.ts';
import { firstLegalMove } from './support/hands.ts';

const march = (day, hour, minute = 0) => new Date(2031, 2, day, hour, minute).getTime();

test('the daily card, left open over midnight, spends no try and gives none up unasked', async ({ parlour }) => {
  const { app, page } = await parlour();
  const card = region(page, 'Daily Filler');
  const daily = () => call(page, 'getDaily', { gameId: 'filler' });
  const goHomeLateOn = async (day) => {
    await setTime(app, march(day, 23));
    await page.clock.setSystemTime(march(day, 23));
    await visit(page, 'Play');
  };
  await page.clock.install();
  await signUp(page, 'Ada');
  await visit(page, 'Games');
  await goHomeLateOn(1);
  await button(card, "Play today's board").click();
  await region(page, 'Moves').waitFor();
  await firstLegalMove(page, 'keyboard')(await nextDecision(page));

  await test.step('a Resume that is late, as after the computer slept, still resumes', async () => {
    await goHomeLateOn(1);
    await button(card, 'Resume your try').waitFor();
    await setTime(app, march(2, 0));
    await button(card, 'Resume your try').click();
    await region(page, 'Moves').waitFor();
    expect(await nextDecision(page)).toMatchObject({ daily: { day: '2031-03-01' }, position: { ply: 2 } });
  });

  await test.step('at midnight the card says that yesterday can be saved, and asks before giving it up', async () => {
    await goHomeLateOn(1);
    await button(card, 'Resume your try').waitFor();
    await setTime(app, march(2, 0));
    await page.clock.fastForward('01:00:00');
    await expect(card).toContainText('Finish it first, and it still counts for your streak.');
    await button(card, "Play today's board").click();
    await expect(page.locator('parlour-dialog')).toContainText('that day will not count for your streak');
    await button(page, 'Cancel').click();
    expect(await daily()).toMatchObject({ ownTry: null, isYesterdayUnfinished: true });
    await button(card, 'Finish yesterday’s').click();
    await region(page, 'Moves').waitFor();
    await playToEnd(page, firstLegalMove(page, 'keyboard'));
    await goHomeLateOn(2);
    await expect(card).toContainText('1 day in a row');
  });

  await test.step("a Practise that is late does not spend the new day's try", async () => {
    await button(card, "Play today's board").click();
    await region(page, 'Moves').waitFor();
    await call(page, 'resign', { seat: 0 });
    await goHomeLateOn(2);
    await button(card, 'Practise').waitFor();
    await setTime(app, march(3, 0));
    await button(card, 'Practise').click();
    await region(page, 'Moves').waitFor();
    expect(await nextDecision(page)).toMatchObject({ daily: { day: '2031-03-02' }, unranked: 'daily-repeat' });
    expect(await daily()).toMatchObject({ today: '2031-03-03', ownTry: null });
  });
});
