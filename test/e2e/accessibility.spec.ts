// By far the longest test. Its file's name makes it start first, so that the others run beside it.
import { tour } from '../screenshots/tour.ts';
import { expectAccessible } from './support/axe.ts';
import {
  englishLeft,
  findInPage,
  panelsTooLong,
  placeholdersCutShort,
  textsAtAnEdge,
  textsCutShort,
} from './support/blemishes.ts';
import { expect, test } from './support/fixtures.ts';
import { resize } from './support/launch.ts';
import { copyAppWithMadeUpLanguage, MADE_UP } from './support/made-up-language.ts';

const OLDER_PROGRAM = /Advanced Filler$/;

test('every screen and dialog is whole and accessible in the smallest window, also in a language of long words', async ({
  parlour,
}, testInfo) => {
  test.slow();
  const running = await parlour({ appFolder: copyAppWithMadeUpLanguage(testInfo.outputPath()) });
  const { page } = running;
  await resize(running, 800, 600);
  await tour(running, [MADE_UP, 'en'], async (sight, language) => {
    const expectNone = async (finder, isExcused = () => false) => {
      const found = (await findInPage(page, finder)).filter((text) => !isExcused(text));
      expect.soft(found, `${finder.name} on ${sight}, in ${language}`).toEqual([]);
    };
    if (language === MADE_UP) await expectNone(englishLeft, (text) => OLDER_PROGRAM.test(text));
    else await Promise.all([expectAccessible(page), expectNone(panelsTooLong)]);
    for (const finder of [textsCutShort, textsAtAnEdge, placeholdersCutShort]) await expectNone(finder);
  });
});
