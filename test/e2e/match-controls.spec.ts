import {
  button,
  call,
  logOut,
  nextDecision,
  setUpGame,
  signUp,
  startGame,
  startMatch,
  visit,
} from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { firstLegalMove, pressByKeyboard } from './support/hands.ts';

const movesOf = async (page) => (await call(page, 'getMatch')).history.map(({ move }) => move);

test('undo while the computer thinks cancels the search', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await call(page, 'changeSettings', { masterMs: 30_000, practises: true });
  await startGame(page, 'Advanced Filler', 'Play the computer', ['Master']);
  const start = await nextDecision(page);
  await firstLegalMove(page, 'keyboard')(start);
  await expect(page.getByText('Thinking…')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Your turn')).toBeVisible();
  expect((await nextDecision(page)).position).toEqual(start.position);

  await button(page, 'Redo').click();
  await expect(page.getByText('Thinking…')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('Your turn')).toBeVisible();

  // The same worker now answers another game, with nothing left over from this one.
  await startGame(page, 'Connect 4');
  const { revision } = await nextDecision(page);
  await page.keyboard.press('4');
  expect((await nextDecision(page, revision)).history).toHaveLength(2);
  expect(await call(page, 'listUnfinished')).toMatchObject([{ moveCount: 2 }, { gameId: 'filler', moveCount: 0 }]);
});

test('a game pauses, waits through a log-out and a restart, and can be resigned', async ({ parlour }) => {
  const first = await parlour();
  await signUp(first.page, 'Ada');
  await startGame(first.page, 'Connect 4', 'Friend');
  for (const column of '443') {
    const { revision } = await nextDecision(first.page);
    await first.page.keyboard.press(column);
    await nextDecision(first.page, revision);
  }
  await button(first.page, 'Pause').click();
  await expect(first.page).toHaveTitle('Connect 4 - Paused');
  await expect(first.page.getByRole('grid')).toHaveCount(0);
  await button(first.page, 'Resume game').click();
  await expect(first.page.getByRole('grid')).toBeVisible();

  await visit(first.page, 'Leaders');
  await expect.poll(async () => (await call(first.page, 'getMatch')).clock.running).toBeNull();
  await logOut(first.page);
  await signUp(first.page, 'Bea');
  await expect(button(first.page, /^Resume/)).toHaveCount(0);
  await first.app.close();

  const { page } = await parlour({ profile: first.profile });
  await button(page, 'Ada').click();
  await button(page, /^Resume Connect 4/).waitFor();
  await button(page, /^Resume Connect 4/).click();
  await expect(page).toHaveTitle("Connect 4 - Guest's Turn");
  expect(await movesOf(page)).toEqual([...'443']);

  await button(page, 'More').click();
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(page.getByRole('region', { name: 'Ada wins' })).toContainText('Guest resigned');
});

test('settings take effect, the set-up remembers, and ? lists the keys', async ({ parlour }) => {
  const { app, page } = await parlour();
  await signUp(page, 'Ada');
  await visit(page, 'Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
  await page.getByRole('radio', { name: '0.25 s' }).check();

  await startGame(page, 'Connect 4', 'Play the computer', ['Master']);
  await expect(page.getByText('Unranked: Master has less than its usual time')).toBeVisible();
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('newGame').click());
  await expect(page.getByRole('radio', { name: 'Master' })).toBeChecked();

  await startGame(page, 'Connect 4', 'Friend');
  await setUpGame(page, 'Connect 4');
  await expect(page.getByRole('radio', { name: 'Master' })).toBeChecked();

  const practice = page.getByRole('switch', { name: 'Practice' });
  await page.getByRole('radio', { name: 'Easy' }).check();
  await expect(practice).toBeChecked();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await expect(practice).not.toBeChecked();
  await practice.click();
  await expect(practice).toBeChecked();
  await setUpGame(page, 'Reversi', 'Play the computer', ['Medium']);
  await expect(practice).toBeChecked();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('New Game');
});

test('the focus survives menus and pauses, and a question does not outlive its game', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await startMatch(page, 'connect4', ['me', 'easy']);
  await pressByKeyboard(page, button(page, 'More'));
  await pressByKeyboard(page, button(page, 'Resign'));
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();

  await page.getByRole('gridcell').first().focus();
  await page.keyboard.press('ControlOrMeta+p');
  await expect(button(page, 'Resume game')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[slot=board]')).toBeFocused();

  await page.keyboard.press('4');
  await button(page, 'More').click();
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await call(page, 'resign', { seat: 0 });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await call(page, 'getMatch')).toMatchObject({ unranked: 'early-resignation', ending: { how: 'resigned' } });
});

test('undo steps back on the analysis board, and a refused paste stays on its screen', async ({ parlour }) => {
  const { app, page } = await parlour();
  await signUp(page, 'Ada');
  await app.evaluate(({ clipboard }) => clipboard.writeText('4444444'));
  await page.keyboard.press('ControlOrMeta+v');
  const refusal = page.getByText('No game was opened. Move 7');
  await expect(refusal).toBeVisible();
  await visit(page, 'Games');
  await expect(refusal).toHaveCount(0);

  await startMatch(page, 'connect4', ['me', 'guest'], {}, ['4', '3']);
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('analysis').click());
  await expect(page.getByRole('heading', { name: 'Ada to move' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('heading', { name: 'Guest to move' })).toBeVisible();
});
