import { expect } from '@playwright/test';
import { call } from './actions.ts';

/** The cell whose name starts with `place`. */
export const cell = (page, place) => page.locator(`[role=gridcell][aria-label^="${place},"]`);

export const caption = (page) => page.locator('[slot=caption]');

/** Checks the moves so far, once main has answered all that the page has asked. */
export async function expectMoves(page, moves) {
  await expect.poll(async () => (await call(page, 'getMatch')).history.map(({ move }) => move)).toEqual([...moves]);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Holds a key down until `between` is done, and lets it repeat once more. */
export async function holdKey(page, key, between) {
  await page.keyboard.down(key);
  await between();
  await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** A double click whose second half comes only when `between` is done, as it does on a quick computer. */
export async function slowDoubleClick(page, target, between) {
  await target.click();
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}
