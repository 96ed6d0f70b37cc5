// What the parts of the tour show their sights with. They find their own way in English.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { speak } from '../../e2e/support/actions.ts';
import { chooseFile } from '../../e2e/support/dialogs.ts';
import { newProfile } from '../../e2e/support/launch.ts';

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** A way to press each of `buttons` in turn, in any language. They must all be there now, if only in a closed menu. */
export async function pressing(...buttons) {
  const pinned = await Promise.all(buttons.map((button) => button.elementHandle()));
  return async () => {
    for (const button of pinned) await button.click();
  };
}

export const menuItem = (page, name) => page.getByRole('button', { name, exact: true, includeHidden: true });

/** Has the next file dialog answer with a file of `text`. */
export function offerFile({ app, folder }, name, text) {
  writeFileSync(join(folder, name), text);
  return chooseFile(app, join(folder, name));
}

/** Hands `walk` a guide: the app, a folder for its files, and the two ways to show a sight. */
export async function withGuide({ app, page }, languages, look, walk) {
  const dialogs = page.locator('dialog[open]');

  async function inEachLanguage(show) {
    for (const language of languages) {
      await speak(page, language);
      await show(language);
    }
    if (languages.at(-1) !== 'en') await speak(page, 'en');
  }

  async function see(sight, { isAtFoot = false } = {}) {
    await page.locator('main').evaluate((main, share) => main.scrollTo(0, share * main.scrollHeight), Number(isAtFoot));
    await inEachLanguage((language) => look(sight, language));
  }

  /** A dialog keeps the words that it opened with, so `open` is called for each language. It may be a button. */
  async function seeDialog(sight, open) {
    const openIt = typeof open === 'function' ? open : await pressing(open);
    await inEachLanguage(async (language) => {
      await openIt(language);
      await dialogs.last().waitFor();
      await look(sight, language);
      await dialogs.evaluateAll((all) => all.forEach((dialog) => dialog.close()));
      await page.locator('parlour-dialog').first().waitFor({ state: 'detached' });
    });
  }

  const folder = newProfile();
  try {
    await walk({ app, page, folder, see, seeDialog });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
