import { range } from '../../src/base/arrays.ts';
import { button, call, logOut, nextDecision, playToEnd, region, setUpGame, signUp, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { firstLegalMove, makeMove } from './support/hands.ts';
import { resize } from './support/launch.ts';

const PECKING_ORDER = ['Ada', 'Gran', 'Bea'];

async function startNext(page) {
  await region(page, /^(Next up|Under way)$/).waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await region(page, 'Moves').waitFor();
  return nextDecision(page);
}

/** Of two people, the one higher in the order wins. Nobody tries against the computer. */
async function finish(page, { seats }) {
  const ranks = seats.map(({ name }) => PECKING_ORDER.indexOf(name));
  if (ranks.includes(-1)) await call(page, 'resign', { seat: 1 - ranks.indexOf(-1) });
  else {
    const winner = ranks.indexOf(Math.min(...ranks));
    const columnFor = ({ turn, history }) => (turn === winner ? '7' : String(1 + (Math.floor(history.length / 2) % 3)));
    await playToEnd(page, (view) => makeMove(page, view, 'keyboard', columnFor(view)));
    await expect(page).toHaveTitle(`Game Over! Winner is ${seats[winner].name}`);
  }
  await button(page, 'Continue').click();
}

test('an evening of four, with a guest and a computer, is quit in the middle and played to its champion', async ({
  parlour,
}) => {
  const { app, page, profile } = await parlour();
  await signUp(page, 'Ada', { password: 'secret' });
  await logOut(page);
  await signUp(page, 'Bea');
  await button(page, 'Games evening').click();
  await button(page, 'Ada').click();
  await page.getByLabel('A guest’s name').fill('Gran');
  await button(page, 'Add guest').click();
  await page.getByText('Computers').click();
  await button(page, 'Pip').click();
  await page.getByRole('radio', { name: 'Connect 4' }).check();
  await page.getByText('More options').click();
  await page.getByRole('switch', { name: 'Even start' }).click();
  await expect(page.getByText('6 games, about 25 minutes')).toBeVisible();
  await button(page, 'Start the evening').dblclick();
  await page.getByLabel('Password').fill('secret');
  await button(page, 'Sit down').click();

  for (let game = 1; game <= 2; game++) await finish(page, await startNext(page));
  await expect(region(page, 'Next up')).toContainText('Game 3 · Connect 4');
  const third = await startNext(page);
  expect(third.history).toEqual([]);
  await firstLegalMove(page, 'keyboard')(third);
  const { history } = await nextDecision(page, third.revision);
  await app.close();

  const again = (await parlour({ profile })).page;
  await button(again, 'Bea').click();
  await button(again, 'Resume the evening').click();
  const resumed = await startNext(again);
  expect([resumed.savedId, resumed.history]).toEqual([third.savedId, history]);
  await finish(again, resumed);
  for (let game = 4; game <= 6; game++) await finish(again, await startNext(again));

  await expect(region(again, 'Champion Pip')).toBeVisible();
  const rows = again.getByRole('table', { name: 'The evening’s table' }).locator('tbody tr');
  await expect(rows).toHaveText([/1\s+Pip\s+3.*6/s, /2\s+Ada\s+2.*4/s, /3\s+Gran\s+1.*2/s, /4\s+Bea\s+0.*0/s]);
  await expect(region(again, 'Games played').getByRole('button')).toHaveCount(6);
  await visit(again, 'Games');
  await expect(button(again, /Connect 4 against Gran/)).toBeVisible();
  await visit(again, 'Play');
  await button(again, 'Games evening').click();
  await expect(button(again, /Won by Pip/)).toBeVisible();
});

test('24 players get Swiss rounds on a small screen, where Enter starts the game whatever was pressed last', async ({
  parlour,
}) => {
  const started = await parlour();
  const { page } = started;
  await resize(started, 800, 600);
  await signUp(page, 'Ada');
  const players = range(24).map((index) => ({ kind: 'guest', name: `Guest ${index + 1}` }));
  await button(page, 'Games evening').click();
  await call(page, 'startEvening', {
    players,
    format: 'swiss',
    rounds: 3,
    bestOf: 1,
    gameIds: ['reversi'],
    boards: { reversi: 'square' },
  });
  await expect(region(page, 'Next up')).toContainText('Round 1 of 3 · Square Reversi');
  for (const table of await page.getByRole('table').all()) await expect(table).toBeInViewport({ ratio: 1 });

  const sitOut = button(page, 'Sit this one out').first();
  const [place, title] = [await sitOut.boundingBox(), await sitOut.getAttribute('title')];
  await sitOut.click();
  await expect(sitOut).not.toHaveAttribute('title', title);
  expect(await sitOut.boundingBox()).toEqual(place);

  await button(page, 'End the evening').click();
  await button(page, 'Cancel').click();
  await page.locator('parlour-dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await region(page, 'Moves').waitFor();
});

test('a guest is named in the set-up, and is offered to the next game and evening', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await setUpGame(page, 'Connect 4', 'Friend');
  await page.getByLabel('A guest’s name').fill('Gran');
  await page.keyboard.press('Enter');
  await region(page, 'Moves').waitFor();
  expect((await nextDecision(page)).seats[1].name).toBe('Gran');
  await setUpGame(page, 'Reversi', 'Friend');
  await button(page, 'Gran').click();
  await expect(page.getByLabel('A guest’s name')).toHaveValue('Gran');
  await visit(page, 'Play');
  await button(page, 'Games evening').click();
  await expect(button(page, 'Gran')).toBeVisible();
});
