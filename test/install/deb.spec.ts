// One story, in order: the deb is installed on a bare Debian, is used there, and is purged.
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { manifestIn, readJson } from '../../build/lib/packages.mjs';
import { inProject, root } from '../../build/lib/paths.mjs';
import { GAMES_PER_PAGE } from '../../src/features/history/calls.ts';
import { button, call, playToEnd, signUp, startGame } from '../e2e/support/actions.ts';
import { firstLegalMove } from '../e2e/support/hands.ts';
import { inWindow } from '../package/support/run.ts';
import { addUser, apt, asRoot, asUser, copySystem, outside, removeSystem } from './support/debian.ts';

const SAMPLE = inProject('test', 'fixtures', 'format-1');
const SAMPLE_PASSWORD = 'café au lait';

test.describe.configure({ mode: 'serial' });
test.beforeAll(copySystem);
test.afterAll(removeSystem);

async function expectSandboxed(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const [main, renderer] = ['browser', 'renderer'].map((kind) => processInfo.find(({ type }) => type === kind).id);
  expect(readFileSync(`/proc/${main}/status`, 'utf8')).toMatch(/^Uid:\s+[1-9]/m);
  expect(readFileSync(`/proc/${renderer}/status`, 'utf8')).toMatch(/^Seccomp:\s+2$/m);
  expect(readlinkSync(`/proc/${renderer}/ns/net`)).not.toBe(readlinkSync(`/proc/${main}/ns/net`));
}

test('apt installs it, and even root can use its terminal commands', () => {
  copyFileSync(process.env.PARLOUR_DEB, outside('/tmp/parlour.deb'));
  apt('update');
  apt('install', '/tmp/parlour.deb');
  expect(asRoot('parlour', '--version')).toBe(`Parlour ${manifestIn(root).version}\n`);
});

test('it asks for a C library as new as its binaries need', () => {
  const needed = asRoot('grep', '-rhoaE', 'GLIBC_2\\.[0-9]+', '/opt/Parlour').match(/\d+$/gm).map(Number);
  const [, asked] = /libc6 \(>= 2\.(\d+)\)/.exec(asRoot('dpkg-query', '--status', 'parlour'));
  expect(Number(asked)).toBeGreaterThanOrEqual(Math.max(...needed));
});

test('a plain user signs up and plays the computer, with the sandbox on', async () => {
  addUser('newcomer');
  const exitCode = await inWindow(asUser('newcomer', 'parlour'), async (page) => {
    await expectSandboxed(page);
    await signUp(page, 'Grace');
    await startGame(page, 'Connect 4', 'Play the computer', ['Hard']);
    const { ending } = await playToEnd(page, firstLegalMove(page, 'keyboard'));
    const { games } = await call(page, 'listGames', { filter: {}, page: 0 });
    expect(games).toMatchObject([{ gameId: 'connect4', ending }]);
  });
  expect(exitCode).toBe(0);
});

test('a user of the first release finds their players and games', async () => {
  addUser('regular', { '.config/Parlour/parlour.db': `${SAMPLE}.db` });
  const users = readJson(`${SAMPLE}.generated.json`).users.filter(({ isDeleted }) => !isDeleted);
  const exitCode = await inWindow(asUser('regular', 'parlour'), async (page) => {
    expect((await call(page, 'getLogin')).users).toMatchObject(users.map(({ name }) => ({ name })));
    await button(page, /^Ada/).click();
    await page.getByLabel('Password', { exact: true }).fill(SAMPLE_PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Ada');
    const finished = users[0].games.filter(({ record }) => record.ending);
    expect(await call(page, 'listGames', { filter: {}, page: 0 })).toMatchObject({
      total: finished.length,
      games: finished
        .slice(0, GAMES_PER_PAGE)
        .map(({ record }) => ({ gameId: record.gameId, moveCount: record.moves.length })),
    });
  });
  expect(exitCode).toBe(0);
});

test('its desktop entry and its AppStream metadata are valid', () => {
  execFileSync('desktop-file-validate', [outside('/usr/share/applications/parlour.desktop')]);
  expect(execFileSync('appstreamcli', ['validate-tree', '--no-net', outside('/')], { encoding: 'utf8' })).toContain(
    'app.parlour.desktop',
  );
});

test('its desktop entry is translated', () => {
  const entry = readFileSync(outside('/usr/share/applications/parlour.desktop'), 'utf8');
  const languages = [...entry.matchAll(/^GenericName\[(\w+)\]=/gm)].map(([, language]) => language);
  expect(languages).toEqual(expect.arrayContaining(['de', 'es', 'fr', 'ja', 'pt_BR']));
});

test('it opens Othello files and exports, and leaves chess and Go alone', () => {
  const ours = {
    'export.parlour': 'SQLite format 3\0',
    'games.ggf': '(;GM[Othello]TY[8]B[F5];)',
    'games.wtb': '\x14\x18\x01\x01',
    'othello.pgn': '[Event "Club"]\r\n\r\n1. F5 D6\r\n',
    'othello.sgf': '(;FF[4]GM[2]SZ[8];B[f5])',
  };
  const others = {
    'chess.pgn': '[Event "Club"]\n\n1. e4 f5\n',
    'bare-chess.pgn': '1. d4 d5\n',
    'go.sgf': '(;FF[4]GM[1]SZ[19];B[pd])',
    'bare-go.sgf': '(;GM[1];B[pd])',
  };
  const entry = readFileSync(outside('/usr/share/applications/parlour.desktop'), 'utf8');
  const isOpened = ([name, content]) => {
    writeFileSync(outside(`/tmp/${name}`), content);
    const env = { ...process.env, XDG_DATA_DIRS: outside('/usr/share') };
    const info = execFileSync('gio', ['info', '-a', 'standard::content-type', outside(`/tmp/${name}`)], { env });
    return entry.includes(`${/content-type: (\S+)/.exec(info)[1]};`);
  };
  const opened = Object.entries({ ...ours, ...others }).filter(isOpened);
  expect(opened.map(([name]) => name)).toEqual(Object.keys(ours));
});

test("a purge takes all of the program, and none of its users' data", () => {
  const checksums = () => asRoot('find', '/home', '-type', 'f', '-exec', 'sha256sum', '{}', '+');
  const before = checksums();
  expect(before.match(/Parlour\/parlour\.db$/gm)).toHaveLength(2);
  apt('purge', 'parlour');
  expect(checksums()).toBe(before);
  expect(existsSync(outside('/opt/Parlour'))).toBe(false);
  expect(asRoot('find', '/etc', '/usr', '-iname', '*parlour*')).toBe('');
});
