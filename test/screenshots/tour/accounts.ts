// Settings, passwords, importing players, deleting an account, and the welcome screen of a full house.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { button, call, logOut, setUpGame, visit } from '../../e2e/support/actions.ts';
import { chooseFile } from '../../e2e/support/dialogs.ts';
import { offerFile, pressing } from './guide.ts';

const PASSWORD = 'secret';

/** Goes on from the form that `open` shows, by its link to another. */
const byDetour = (page, open) => async (language) => {
  await open(language);
  const link = await page.locator('parlour-call-form button.link').elementHandle();
  await link.click();
  await link.waitForElementState('hidden');
};

async function settings({ page, see, seeDialog }) {
  await visit(page, 'Settings');
  await seeDialog('rename', button(page, 'Rename…'));
  await seeDialog('password-set', button(page, 'Set…'));
  await call(page, 'changePassword', { password: '', newPassword: PASSWORD });
  await button(page, 'New code…').waitFor();
  await see('settings');
  await seeDialog('password-change', button(page, 'Change…'));
  await seeDialog('password-remove', byDetour(page, await pressing(button(page, 'Change…'))));
  const askForCode = await pressing(button(page, 'New code…'));
  await seeDialog('recovery-renew', askForCode);
  await seeDialog('recovery-code', async () => {
    await askForCode();
    await page.locator('input[name=password]').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.locator('parlour-recovery-code').waitFor();
  });
  await seeDialog('delete-account', button(page, 'Delete…'));
}

async function sharedFolder({ app, page, folder, see }) {
  const stick = join(folder, '2024');
  mkdirSync(stick);
  await chooseFile(app, stick);
  await button(page, 'Choose…').click();
  await page.getByText('Last brought up to date').waitFor();
  await see('shared-folder', { isAtFoot: true });
  await button(page, 'Stop').click();
}

async function importing(guide) {
  const { page, seeDialog } = guide;
  await logOut(page);
  await button(page, 'Player 12').click();
  await button(page.locator('parlour-notice-list'), /./).click();
  await offerFile(guide, 'users.txt', '???\nAda 83.5\nPlayer 13 61.25\nPlayer 14 inf\nPlayer 13 70\n');
  await visit(page, 'Settings');
  await page.getByText('Spreadsheets and older programs').click();
  const preview = await pressing(button(page, 'Import…').last());
  await seeDialog('import', preview);
  await seeDialog('import-unlock', async () => {
    await preview();
    await page.locator('parlour-older-users td button').click();
    await page.locator('input[name=password]').waitFor();
  });
}

async function welcome({ page, see, seeDialog }) {
  await setUpGame(page, 'Connect 4', 'Friend');
  await call(page, 'changeSettings', { lessonsOffered: ['connect4'] });
  await page.getByLabel('Second player').selectOption('Ada');
  await seeDialog('admit', button(page, 'Start game'));
  await call(page, 'deleteMe', { password: '' });
  await page.getByText('Recently deleted').waitFor();
  await see('welcome');

  // These dialogs speak the language of whoever logs in.
  const { id: userId } = (await call(page, 'getLogin')).users.find(({ name }) => name === 'Ada');
  const logIn = async (language) => {
    await call(page, 'logIn', { userId, password: PASSWORD });
    await call(page, 'setLanguage', { language });
    await page.getByRole('navigation').waitFor();
    await call(page, 'logOut');
    await button(page.locator('parlour-welcome'), /^Ada/).click();
  };
  const askForReset = byDetour(page, byDetour(page, logIn));
  await seeDialog('log-in', logIn);
  await seeDialog('recover', byDetour(page, logIn));
  await seeDialog('reset', askForReset);
  await askForReset('en');
  await button(page, 'Ask for a reset').click();
  await page.getByText('Somebody has asked to reset').waitFor();
  await see('welcome-reset');
  await button(page, 'New player').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign up').click();
  await see('sign-up');
}

export async function accounts(guide) {
  for (const part of [settings, sharedFolder, importing, welcome]) await part(guide);
}
