import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../../build/lib/paths.mjs';
import { call, logOut, playToEnd, signUp, startMatch, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { firstLegalMove } from './support/hands.ts';
import { newProfile } from './support/launch.ts';

test('the page is sandboxed, and can reach nothing but its bundle and its bridge', async ({ parlour }) => {
  const visits = [];
  const server = createServer((request, response) => response.end(String(visits.push(request.url))));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const outside = `http://127.0.0.1:${server.address().port}/`;
  const { app, page, errors } = await parlour();

  expect(
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  expect(await page.evaluate(() => [typeof require, typeof process, ...Object.keys(window.parlour)])).toEqual([
    'undefined',
    'undefined',
    'call',
    'on',
  ]);

  const tried = await page.evaluate(async (url) => {
    const attempts = {
      fetch: () => fetch(url),
      markup: () => (document.createElement('div').innerHTML = '<b>x</b>'),
      newWindow: () => window.open(url).focus(),
      clipboard: () => navigator.clipboard.readText(),
      location: () => new Promise((resolve, reject) => navigator.geolocation.getCurrentPosition(resolve, reject)),
    };
    const outcomes = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
    return Object.keys(attempts).filter((_, index) => outcomes[index].status === 'fulfilled');
  }, outside);
  expect(tried).toEqual([]);

  const statusOf = (url) =>
    app.evaluate(
      ({ net }, wanted) =>
        net.fetch(wanted).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      url,
    );
  expect(await statusOf('parlour://app/index.html')).toBe(200);
  for (const path of ['../main.cjs', 'assets/..%2f..%2fmain.cjs', 'assets/..%5c..%5cmain.cjs', 'assets/absent.js']) {
    expect(await statusOf(`parlour://app/${path}`)).toBe(404);
  }
  expect(await statusOf(outside)).toBe('blocked');

  // Another page that had the preload script would still be turned away.
  const strangersReply = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('about:blank');
      const reply = await stranger.webContents.executeJavaScript('parlour.call("getLogin")');
      stranger.destroy();
      return reply;
    },
    join(root, 'dist', 'preload.cjs'),
  );
  expect(strangersReply).toEqual({ ok: false, error: { code: 'foreign-caller' } });

  const wasStopped = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, outside);
  expect([wasStopped, visits]).toEqual([true, []]);
  server.close();
  // The refusals above are logged as errors, as they should be.
  errors.length = 0;
});

test('odd names stay text, and nothing asks for the network', async ({ parlour }) => {
  const profile = newProfile();
  const netLog = join(profile, 'net-log.json');
  const { app, page } = await parlour({ profile, args: [`--log-net-log=${netLog}`] });
  const names = ['<b>x</b>', "'); DROP TABLE users;--", '=1+1', 'שלום'];
  for (const name of names) {
    await signUp(page, name);
    await logOut(page);
  }
  for (const name of names) await expect(page.getByRole('button', { name, exact: true })).toBeVisible();

  await page.getByRole('button', { name: names[0] }).click();
  await visit(page, 'Play');
  await startMatch(page, 'connect4', ['me', 'guest'], {}, [...'121212']);
  await playToEnd(page, firstLegalMove(page, 'keyboard'));
  expect((await call(page, 'getMatch')).seats[0].name).toBe(names[0]);
  await expect(page.getByRole('group', { name: names[0] })).toContainText(names[0]);
  await expect(page.locator('b', { hasText: /^x$/ })).toHaveCount(0);

  await app.close();
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? [])).toEqual([]);
});
