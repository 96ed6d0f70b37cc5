import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { button, call, logOut, playMoves, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { chooseFile } from './support/dialogs.ts';
import { expect, test } from './support/fixtures.ts';

const WIN = ['1', '2', '1', '2', '1', '2', '1'];

/** The window is returned to, and then all that it has to exchange is exchanged. */
async function returnTo({ app, page }) {
  await page.evaluate(() => {
    window.synced = new Promise((resolve) => window.parlour.on('dataStatusChanged', resolve));
  });
  await app.evaluate((electron) => electron.app.emit('browser-window-focus'));
  await page.evaluate(() => window.synced);
}

/** A person who signed up on both computers keeps an id on each. */
const tableAt = async ({ page }) => (await call(page, 'getHousehold', {})).rows.map(({ userId: _, ...row }) => row);

async function exchangeUntilAlike(computers) {
  await expect(async () => {
    for (const each of computers) await returnTo(each);
    const [first, second] = await Promise.all(computers.map(tableAt));
    expect(second).toEqual(first);
  }).toPass();
}

async function play({ page }, names, moves) {
  const { users } = await call(page, 'getLogin');
  const players = names.map((name) => ({ kind: 'user', userId: users.find((user) => user.name === name).id }));
  await call(page, 'startMatch', { gameId: 'connect4', choices: {}, players });
  await playMoves(page, moves);
}

async function share({ app, page }, folder) {
  await visit(page, 'Settings');
  await chooseFile(app, folder);
  await button(page.getByRole('group', { name: 'Shared folder' }), 'Choose…').click();
}

test('two computers share a folder, and show the same table even after a kill during a write', async ({
  parlour,
}, testInfo) => {
  test.slow();
  const folder = testInfo.outputPath('stick');
  mkdirSync(folder, { recursive: true });
  const [laptop, desktop] = [await parlour(), await parlour()];
  await signUp(laptop.page, 'Bea');
  await logOut(laptop.page);
  await signUp(laptop.page, 'Ada');
  await play(laptop, ['Ada', 'Bea'], WIN);
  await share(laptop, folder);
  await laptop.page.getByText('Last brought up to date').waitFor();

  await signUp(desktop.page, 'Ada');
  await share(desktop, folder);
  await button(desktop.page, 'Sort it out…').click();
  await desktop.page.getByText('New players: Bea.').waitFor();
  await desktop.page.getByRole('radio', { name: 'One person' }).check();
  await expectAccessible(desktop.page);
  await button(desktop.page, 'Import').click();
  await desktop.page.getByText(/^Imported “Parlour/).waitFor();
  await play(desktop, ['Bea', 'Ada'], WIN);
  await call(desktop.page, 'rename', { name: 'Adele' });
  await exchangeUntilAlike([desktop, laptop]);

  await play(laptop, ['Adele', 'Bea'], WIN.slice(0, 4));
  await visit(desktop.page, 'Play');
  await expect(async () => {
    for (const each of [laptop, desktop]) await returnTo(each);
    expect(await call(desktop.page, 'listUnfinished')).toMatchObject([{ moveCount: 4 }]);
  }).toPass();
  await button(desktop.page, /^Resume/).click();
  await expect.poll(() => call(desktop.page, 'getMatch')).toMatchObject({ ending: null });
  await playMoves(desktop.page, WIN.slice(4));

  // It dies as soon as its new file is begun, which is before that takes the old one's place.
  await desktop.app.evaluate((_electron, watched) => {
    process.getBuiltinModule('node:fs').watch(watched, (_event, name) => {
      if (name.includes('.tmp-')) process.kill(process.pid, 'SIGKILL');
    });
  }, folder);
  const killed = once(desktop.app.process(), 'exit');
  await call(desktop.page, 'setAvatar', { avatar: 'fish-red' }).catch(() => {});
  await killed;
  await returnTo(laptop);

  const restarted = await parlour({ profile: desktop.profile });
  await button(restarted.page, /^Adele/).click();
  await restarted.page.getByRole('heading', { name: 'Hello, Adele' }).waitFor();
  await exchangeUntilAlike([restarted, laptop]);
  expect(await tableAt(laptop)).toMatchObject([
    { name: 'Adele', allTime: { wins: 2, losses: 1 } },
    { name: 'Bea', allTime: { wins: 1, losses: 2 } },
  ]);
  expect(await call(laptop.page, 'listUnfinished')).toEqual([]);
  await expect.poll(() => readdirSync(folder)).toHaveLength(2);
});
