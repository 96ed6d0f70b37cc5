import { tour, wellUsedProfile } from '../screenshots/tour.ts';
import { speak } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { resize } from './support/launch.ts';
import { copyAppWithMadeUpLanguage, MADE_UP } from './support/made-up-language.ts';

/** Names that are text: that of a kept game's opponent, and that of the older program. */
const NAMES_ON = { kept: /Hard$/, settings: /Advanced Filler$/ };

/** The text of whatever is cut short or scrolls sideways. The grid of twelve rivals is meant to scroll. */
function textsCutShort(elements) {
  const isCut = (element) =>
    element.getRootNode().host?.localName !== 'parlour-rivalry-grid' &&
    element.clientWidth > 1 &&
    element.scrollWidth > element.clientWidth &&
    getComputedStyle(element).overflowX !== 'visible';
  return elements.filter(isCut).map(({ localName, textContent }) => `${localName}: ${textContent.trim()}`);
}

/** Whatever shows or is read out in plain Latin letters, but for names: the app's, people's and the languages' own. */
function englishLeft(elements) {
  const textsOf = (element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  ];
  return (
    elements
      .filter((element) => !element.matches('style, option[lang]'))
      // A toast is gone before anybody could change the language.
      .filter((element) => element.getRootNode().host?.localName !== 'parlour-toast')
      .flatMap(textsOf)
      .filter((text) => /[a-z]{3}/i.test(text.replaceAll(/Parlour|Ada|Player \d+/g, '')))
  );
}

test('every screen is whole and accessible in the smallest window, also in a language of long words', async ({
  parlour,
}, testInfo) => {
  test.slow();
  const running = await parlour({
    profile: wellUsedProfile(),
    appFolder: copyAppWithMadeUpLanguage(testInfo.outputPath()),
  });
  const { page } = running;
  const inEveryElement = (find) => page.locator('body *:not(svg, svg *)').evaluateAll(find);
  await resize(running, 800, 600);
  await tour(page, async (sight) => {
    await expectAccessible(page);
    expect.soft(await inEveryElement(textsCutShort), sight).toEqual([]);
    await speak(page, MADE_UP);
    const left = (await inEveryElement(englishLeft)).filter((text) => !NAMES_ON[sight]?.test(text));
    expect.soft(left, `English on ${sight}`).toEqual([]);
    expect.soft(await inEveryElement(textsCutShort), `${sight}, in long words`).toEqual([]);
    await speak(page, 'en');
  });
});
