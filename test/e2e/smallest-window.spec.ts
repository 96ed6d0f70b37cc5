import { tour, wellUsedProfile } from '../screenshots/tour.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { resize } from './support/launch.ts';

/** The text of whatever is cut short or scrolls sideways. */
function textsCutShort(elements) {
  const isCut = (element) =>
    element.clientWidth > 1 &&
    element.scrollWidth > element.clientWidth &&
    getComputedStyle(element).overflowX !== 'visible';
  return elements.filter(isCut).map(({ localName, textContent }) => `${localName}: ${textContent.trim()}`);
}

test('every screen is whole and accessible in the smallest window', async ({ parlour }) => {
  const running = await parlour({ profile: wellUsedProfile() });
  const { page } = running;
  await resize(running, 800, 600);
  await tour(page, async (sight) => {
    await expectAccessible(page);
    expect.soft(await page.locator('body *:not(svg, svg *)').evaluateAll(textsCutShort), sight).toEqual([]);
  });
});
