import { button, call, logOut, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

async function submit(page, fields, action) {
  const dialog = page.locator('parlour-dialog').last();
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await button(dialog, action).click();
}

async function takeRecoveryCode(page) {
  const code = await page.getByText(/^(\w{4}-){4}\w{4}$/).textContent();
  await button(page, 'I have written it down').click();
  return code;
}

test('a user forgets their password, renames themselves, leaves and comes back', async ({ parlour }) => {
  const { page } = await parlour();
  const greeting = page.getByRole('heading', { level: 1 });
  const setting = (name) => page.getByRole('group', { name, exact: true });
  await page.getByLabel('Name').fill('Ada');
  for (const label of ['Password', 'Type it again']) await page.getByLabel(label).fill('a'.repeat(100_000));
  await expect(page.getByLabel('Password')).toHaveValue('a'.repeat(513));
  await button(page, 'Sign up').click();
  await page.getByText(/512 characters/).waitFor();
  await page.getByLabel('Password').fill('forgotten');
  await page.getByLabel('Type it again').fill('forgoten');
  await button(page, 'Sign up').click();
  await page.getByText('Type the same password in both boxes.').waitFor();
  await page.getByLabel('Type it again').fill('forgotten');
  await button(page, 'Sign up').click();
  await page.getByRole('dialog', { name: 'Your recovery code' }).waitFor();
  await expect(page.locator('parlour-recovery-code')).toBeFocused();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  const code = await takeRecoveryCode(page);

  await logOut(page);
  await button(page, /^Ada/).click();
  await expect(page.getByLabel('Password', { exact: true })).toBeFocused();
  await submit(page, { Password: 'guess' }, 'Log in');
  await page.getByText('That password is wrong.').waitFor();
  await expectAccessible(page);
  await button(page, 'Forgot it?').click();
  await button(page, 'No code?').click();
  await button(page, 'Ask for a reset').click();
  await page.getByText('Somebody has asked to reset Ada’s password.').waitFor();
  await expectAccessible(page);
  await button(page, /^Ada/).click();
  await button(page, 'Forgot it?').click();
  await expect(page.getByLabel('Recovery code', { exact: true })).toBeFocused();
  await submit(page, { 'Recovery code': code, 'New password': 'second', 'Type it again': 'secnod' }, 'Log in');
  await page.getByText('The two new passwords differ.').waitFor();
  await expectAccessible(page);
  await submit(page, { 'Type it again': 'second' }, 'Log in');
  expect(await takeRecoveryCode(page)).not.toBe(code);
  await expect(greeting).toHaveText('Hello, Ada');

  await visit(page, 'Settings');
  await button(page, 'Rename…').click();
  await submit(page, { Name: '<b>Adele</b>' }, 'Rename');
  await expect(setting('Name')).toContainText('<b>Adele</b>');
  await button(page, 'New code…').click();
  await submit(page, { Password: 'second' }, 'Get a code');
  await takeRecoveryCode(page);

  await button(page, 'Delete…').click();
  await submit(page, { Password: 'second' }, 'Delete');
  await page.getByText('30 days left').waitFor();
  await button(page, 'Bring back <b>Adele</b>').click();
  await submit(page, { Password: 'second' }, 'Log in');
  await expect(greeting).toHaveText('Hello, <b>Adele</b>');

  await visit(page, 'Settings');
  await button(page, 'Change…').click();
  await button(page, 'Remove password').click();
  await submit(page, { Password: 'second' }, 'Remove it');
  await button(page, 'Set…').click();
  await submit(page, { 'New password': 'third', 'Type it again': 'third' }, 'Save');
  await takeRecoveryCode(page);
  expect((await call(page, 'getLogin')).me.hasPassword).toBe(true);
});
