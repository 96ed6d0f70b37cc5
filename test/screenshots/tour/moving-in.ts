// Restores a household with years of play. The parts of the tour after this one start logged in as its keenest player.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../../src/games/registry.ts';
import { fillCrowdedProfile, KEEN_USER } from '../../bench/crowded-profile.ts';
import { button, call, visit } from '../../e2e/support/actions.ts';
import { chooseFile } from '../../e2e/support/dialogs.ts';

export async function chooseWellUsedFile({ app, folder }) {
  const file = join(folder, 'parlour.db');
  if (!existsSync(file)) fillCrowdedProfile(folder, { users: 12, games: 300 });
  await chooseFile(app, file);
}

export async function movingIn(guide) {
  const { page, see, seeDialog } = guide;
  await chooseWellUsedFile(guide);
  await visit(page, 'Settings');
  await seeDialog('restore-replace', button(page, 'Restore…'));
  await button(page, 'Restore…').click();
  await button(page, 'Replace everything').click();
  await page.getByText('Ada restored').waitFor();
  await see('welcome-notice');
  await button(page.locator('parlour-notice-list'), /./).click();

  await call(page, 'logIn', { userId: KEEN_USER.id, password: '' });
  await call(page, 'rename', { name: 'Ada' });
  await call(page, 'changeSettings', { lessonsOffered: GAME_IDS });
}
