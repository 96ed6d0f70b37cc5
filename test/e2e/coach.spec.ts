import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, call, nextDecision, region, signUp, startMatch, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { pressByKeyboard } from './support/hands.ts';

const COPY = 'ControlOrMeta+c';
const PASTE = 'ControlOrMeta+v';

const currentMove = (page) => region(page, 'Moves').locator('[aria-current=step]');
const putOnClipboard = (app, text) => app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);

function drop(page, { text, fileBytes }) {
  return page.evaluate(
    ([dropped, size]) => {
      const dataTransfer = new DataTransfer();
      if (size) dataTransfer.items.add(new File([dropped.padEnd(size)], 'game.txt'));
      else dataTransfer.setData('text/plain', dropped);
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [text, fileBytes],
  );
}

test('a lost game is reviewed, kept, found again and played on from, by keyboard alone', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, '<b>Ada</b>');
  await visit(page, 'Games');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expectAccessible(page);

  // Black's a2 throws away a game that e2 wins by 8.
  const board = ['OOOOOO', '_OXO__', 'XXXXO_', 'XXXXOX', 'X_OXO_', 'XOOXXO'];
  await startMatch(page, 'reversi', ['me', 'hard'], { board }, ['f3', 'f2', 'f5']);
  await call(page, 'play', { move: 'a2', revision: (await nextDecision(page)).revision });
  await pressByKeyboard(page, button(page, 'Review'));
  await pressByKeyboard(page, button(page, 'Try again'));
  await expect(region(page, 'Coach')).toContainText('Your move');
  await pressByKeyboard(page, button(page, 'Moves and graph'));
  await pressByKeyboard(page, button(page, 'Turning point: move 3'));
  const verdict = region(page, 'Verdict');
  await expect(verdict).toContainText('a2 is a blunder');
  await expect(verdict).toContainText('Loses by 2 · with best play');
  await expect(verdict).toContainText(/Better: e2\..*Wins by 8/s);
  await expect(page.getByRole('gridcell', { name: /^e2.*suggested/ })).toBeVisible();
  await expect(region(page, 'Review').getByRole('row', { name: '<b>Ada</b>' })).toHaveText(/0\s*0\s*1\s*\d\d%/);
  await expectAccessible(page);

  const graph = page.getByRole('slider', { name: 'The expected margin through the game' });
  await expect(graph).toHaveAttribute('aria-valuetext', 'After 5 of 6 moves: <b>Ada</b> −2, proven');
  await page.keyboard.press('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', 'After 4 of 6 moves: <b>Ada</b> +8, proven');
  await expect(verdict).toContainText('b5 is forced');
  await page.keyboard.press('ArrowLeft');
  await expect(verdict).toContainText('so it is not judged');
  await page.keyboard.press('Home');
  await page.keyboard.press('m');
  await expect(currentMove(page)).toContainText('a2');

  await pressByKeyboard(page, button(page, 'All games'));
  const row = button(page, /Lost.*Reversi against .*accuracy/);
  await row.waitFor();
  await expectAccessible(page);
  await page.getByLabel('Result').selectOption('Won');
  await pressByKeyboard(page, button(page, 'Show all games'));
  await pressByKeyboard(page, row);
  await pressByKeyboard(page, button(page, 'Moves and graph'));

  await page.keyboard.press('t');
  await pressByKeyboard(page, button(page, 'Play on'));
  await button(page, 'Start game').waitFor();
  await expectAccessible(page);
  await pressByKeyboard(page, button(page, 'Start game'));
  await expect(page.getByText('Unranked: the starting position is a chosen one')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByText('Hint: e2.')).toBeVisible();
  await expectAccessible(page);
});

test('a ranked game has no help until it is resigned and played on', async ({ parlour }) => {
  const { app, page } = await parlour();
  await signUp(page, 'Ada');

  await startMatch(page, 'filler', ['me', 'hard']);
  await expect(button(page, /^(Hint|Undo)/)).toHaveCount(0);
  await page.keyboard.press('h');
  await expect(page.getByText('A ranked game has no help.')).toBeVisible();
  await call(page, 'resign', { seat: 0 });
  await region(page, / wins$/).waitFor();
  await button(page, 'More').click();
  await button(page, 'Undo and play on').click();

  await button(page, 'Hint').click();
  await expect(page.getByText('Hint:')).toBeVisible();
  await page.keyboard.press(COPY);
  await expect(page.getByText('Copied the game as a code')).toBeVisible();
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^PLR1-/);
  await button(page, 'More').click();
  await button(page, 'Analyse').click();
  await expect(region(page, 'Values')).toContainText('Ada to move');
});

test('a Filler board is entered by hand, and games are pasted, opened and dropped', async ({ parlour }) => {
  const { app, page, profile } = await parlour();
  await signUp(page, 'Ada');
  await visit(page, 'Games');
  await pressByKeyboard(page, button(page, 'Analysis board'));
  await pressByKeyboard(page, button(page, 'By hand'));
  await page.getByLabel('Columns').selectOption('5');
  await page.getByLabel('Rows').selectOption('5');
  const marked = page.getByRole('gridcell', { name: /marked as wrong/ });
  await page.keyboard.press('Tab');
  await pressByKeyboard(page, button(page, 'Find the best colour'));
  await expect(marked).toHaveCount(25);
  await page.keyboard.type(['56222', '34522', '14362', '11456', '11134'].join(''));
  await expect(page.getByText('Cells that touch cannot share a colour.')).toBeVisible();
  await expect(marked.first()).toHaveAccessibleName('Row 1, column 3, Yellow, marked as wrong');
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Under way' }).check();
  await expect(marked).toHaveCount(2);
  await page.getByRole('gridcell', { name: /^Row 2, column 2/ }).focus();
  await page.keyboard.type('1');
  await pressByKeyboard(page, button(page, 'Find the best colour'));
  const values = region(page, 'Values');
  await expect(values).toContainText(/Player 1 to move.*Best: \w+ \+\d.*Proven/s);
  await expect(values.getByRole('listitem')).toHaveCount(4);
  await expectAccessible(page);
  await page.keyboard.press('2');
  await expect(page.getByText("Yellow is your opponent's colour.")).toBeVisible();
  await page.keyboard.press('4');
  await expect(values).toContainText('Player 2 to move');
  await page.keyboard.press('ArrowLeft');
  await expect(values).toContainText('Player 1 to move');

  const heading = page.getByRole('heading', { level: 1 });
  const notices = page.locator('parlour-notice-list');
  await page.keyboard.press(COPY);
  await page.getByText('Copied the game as a code').waitFor();
  await page.keyboard.press(PASTE);
  await expect(heading).toHaveText('Custom Filler');
  await expect(button(page, 'Take it on')).toBeVisible();

  await putOnClipboard(app, '1. f5 d6 2. a1');
  await page.keyboard.press(PASTE);
  await expect(notices).toContainText(/Move 3.*flip/);
  await drop(page, { text: '4453', fileBytes: 2 ** 24 + 1 });
  await expect(notices).toHaveText(
    /^\s*No game was opened. That is too large to drop: the limit is 16 MB. Choose.*instead.\s*$/,
  );
  await drop(page, { text: '4453', fileBytes: 10 });
  await expect(heading).toHaveText('Connect 4');
  await drop(page, { text: '(1, -2, 1)' });
  await expect(heading).toHaveText('Hex Reversi');

  const file = join(profile, 'game.pgn');
  writeFileSync(file, '[Event "Sunday"]\r\n\r\n1. F5 D6 2. C3 D3 3. C4 F4 4. F6 F3 5. E6 E7 6. D7 G6 7. F8 F7\r\n');
  await app.evaluate(({ dialog, Menu }, path) => {
    dialog.showOpenDialog = async () => ({ filePaths: [path] });
    Menu.getApplicationMenu().getMenuItemById('openGame').click();
  }, file);
  await expect(heading).toHaveText('Square Reversi');
  await expectAccessible(page);
  await button(page, 'Review this game').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Review this game')).toBeVisible();
});
