import { fillerGuide } from '../../src/renderer/boards/filler/guide.ts';
import { say } from '../words.ts';
import { button, call, setUpGame, signUp, startMatch } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { caption, cell, expectMoves } from './support/boards.ts';
import { expect, test } from './support/fixtures.ts';

const { scene } = fillerGuide.lesson.find(({ heading }) => say(heading) === 'Fire the Remove');

/** Notes every animation and audio context that the page makes. */
function spy() {
  const { animate } = Element.prototype;
  Object.assign(window, { animations: [], audio: [] });
  Element.prototype.animate = function (...args) {
    window.animations.push(animate.apply(this, args));
    return window.animations.at(-1);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio.push(this);
    }
  };
}

test('the Filler board', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await page.addInitScript(spy);
  await call(page, 'changeSettings', { isMuted: true, animationSpeed: 'off' });
  await startMatch(page, 'filler', ['me', 'guest'], scene.choices, scene.moves);

  await test.step('can be explored cell by cell', async () => {
    await cell(page, 'Row 7, column 1').focus();
    await expect(page.locator('[role=gridcell]:focus')).toHaveAccessibleName('Row 7, column 1, Lilac, home of Ada');
    for (const key of ['ArrowUp', 'ArrowUp', 'End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) {
      await page.keyboard.press(key);
    }
    await expect(page.locator('[role=gridcell]:focus')).toHaveAccessibleName('Row 5, column 5, Blue, Remove');
    await page.keyboard.press('Tab');
    await expect(button(page, /^Red,/)).toBeFocused();
  });

  await test.step('says why a colour is barred', async () => {
    await page.keyboard.press('5');
    await expect(caption(page)).toHaveText('Lilac is already your colour.');
    await button(page, 'Yellow, Theirs').click({ force: true });
    await expect(caption(page)).toHaveText("Yellow is your opponent's colour.");
  });

  await test.step('previews captures, and shows what a remove takes', async () => {
    await button(page, 'Blue, +4, Remove').hover();
    await expect(page.locator('.preview')).toHaveCount(4);
    await button(page, 'Blue, +4, Remove').click();
    await expect(button(page, /, Lost$/)).toHaveText([/Red/, /Green/]);
    await expectAccessible(page);
    await page.keyboard.press('1');
    await expect(caption(page)).toHaveText('Red is lost to Remove for this turn.');
    await page.keyboard.press('6');
    await expectMoves(page, [...scene.moves, '4', '6']);
  });

  await test.step('previews a bomb, unless previews are off', async () => {
    await button(page, 'Red, +3, Bomb').hover();
    await expect(page.locator('.doomed')).toHaveCount(5);
    await expect(page.locator('.tip')).toHaveText('Bomb Blows up the other player’s five newest cells.');
    await call(page, 'changeSettings', { showsPreviews: false });
    await expect(page.locator('.doomed, .preview')).toHaveCount(0);
  });

  await test.step('moves and sounds only when asked to, and then comes to rest', async () => {
    const made = () => page.evaluate(() => [window.animations.length > 0, window.audio.length > 0]);
    expect(await made()).toEqual([false, false]);
    await call(page, 'changeSettings', { isMuted: false, animationSpeed: 'normal' });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.keyboard.press('1');
    await expect.poll(made).toEqual([false, true]);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.keyboard.press('4');
    await expectMoves(page, [...scene.moves, ...'4614'.split('')]);
    await page.keyboard.press('6');
    await expect(caption(page)).toContainText('Shuffle');
    expect(await made()).toEqual([true, true]);
    await page.waitForFunction(() => window.animations.every(({ playState }) => playState === 'finished'));
    await page.waitForFunction(() => window.audio.every(({ state }) => state === 'suspended'));
    await expect(page.locator('.moment')).toHaveCount(0);
  });

  await test.step('lists what fired, and tells a resignation in place of the last move', async () => {
    const moves = page.getByRole('region', { name: 'Moves' });
    await moves.getByText('Moves').click();
    await expect(moves.getByRole('cell', { name: 'Red +3 Bomb' })).toHaveCount(1);
    await expect(moves.getByRole('cell', { name: 'Skipped' })).toHaveCount(1);
    await call(page, 'resign', { seat: 0 });
    await expect(caption(page)).toHaveText(/^\s*Ada resigned/);
  });

  await test.step('comes in the size that the set-up asks for', async () => {
    await setUpGame(page, 'Advanced Filler', 'Friend');
    await expect(page.getByRole('switch', { name: 'Fair deal', includeHidden: true })).toBeChecked();
    await page.getByRole('radio', { name: 'Custom' }).check();
    await page.getByRole('combobox', { name: 'Columns' }).selectOption('16');
    await page.getByRole('combobox', { name: 'Rows' }).selectOption('5');
    await button(page, 'Start game').click();
    await expect(page.getByRole('gridcell').last()).toHaveAccessibleName(/^Row 5, column 16,/);
  });
});
