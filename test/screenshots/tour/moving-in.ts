// Imports a household with years of play. The parts of the tour after this one start logged in as its keenest player.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../../src/games/registry.ts';
import { fillCrowdedProfile } from '../../bench/crowded-profile.ts';
import { button, call, visit } from '../../e2e/support/actions.ts';
import { chooseFile } from '../../e2e/support/dialogs.ts';
import { pressing } from './guide.ts';

export async function chooseWellUsedFile({ app, folder }) {
  const file = join(folder, 'parlour.db');
  if (!existsSync(file)) fillCrowdedProfile(folder, { users: 12, games: 300 });
  await chooseFile(app, file);
}

/** A way to the preview, which comes after a dialog that shows progress. */
export async function previewing(page, importButton) {
  const press = await pressing(importButton);
  return async () => {
    await press();
    await page.locator('parlour-call-form form').waitFor();
  };
}

export async function movingIn(guide) {
  const { page, see, seeDialog } = guide;
  await chooseWellUsedFile(guide);
  await call(page, 'rename', { name: 'Player 0' });
  await visit(page, 'Settings');
  const importFile = button(page, 'Import…');
  await seeDialog('import-file', await previewing(page, importFile));
  await importFile.click();
  await button(page, 'Import').click();
  await page.getByText('Imported “parlour.db”.').waitFor();
  await seeDialog('import-undo', button(page, /^Undo/));

  const { users } = await call(page, 'getLogin');
  await call(page, 'logIn', { userId: users.find(({ name }) => name === 'Player 1').id, password: '' });
  await page.getByText('you came from another computer').waitFor();
  await see('notice');
  await button(page.locator('parlour-notice-list'), /./).click();
  await call(page, 'rename', { name: 'Ada' });
  await call(page, 'changeSettings', { lessonsOffered: GAME_IDS });
}
