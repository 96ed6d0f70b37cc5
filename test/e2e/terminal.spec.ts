import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const launcher = fileURLToPath(new URL('../../dist/launch.cjs', import.meta.url));
const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', DISPLAY: '' };

const start = (...args) => spawn(process.env.PARLOUR_ELECTRON, [launcher, ...args], { env });
const run = (args, input = '') =>
  spawnSync(process.env.PARLOUR_ELECTRON, [launcher, ...args], { env, input, encoding: 'utf8', maxBuffer: 2 ** 26 });

const PERFT = '{"op":"perft","game":"connect4","depth":2}';

test('prints its help and version, and refuses a bad option', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('parlour play'), stderr: '' });
  expect(run(['--version']).stdout).toMatch(/^Parlour \d+\.\d+\.\d+\n$/);
  const refused = run(['play', 'connect4', '--radius', '3']);
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('option of Reversi') });
});

test('plays a game from a Windows text file, whose code the engine replays', () => {
  const { status, stdout } = run(['play', 'connect4', 'human', 'human'], `\ufeff${'1212121'.split('').join('\r\n')}`);
  expect(status).toBe(0);
  expect(stdout).toContain('Game over: Player 1 (X, human) wins.');
  const reply = run(['engine'], JSON.stringify({ op: 'parse', text: stdout })).stdout;
  expect(JSON.parse(reply)).toEqual({ game: 'connect4', setup: {}, moves: '1212121'.split('') });
});

test('the engine answers each request before the next is sent, and ends with its input', async () => {
  const engine = start('engine');
  const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  const send = async (line) => {
    engine.stdin.write(`${line}\n`);
    return JSON.parse((await replies.next()).value);
  };
  expect(await send('x'.repeat(9 * 2 ** 20))).toMatchObject({ error: expect.stringContaining('too long') });
  expect(await send('{"op":"perft","game":"reversi","depth":99,"ms":20}')).toEqual({
    error: 'Time ran out.',
    code: 'out-of-time',
  });
  expect(await send(PERFT)).toEqual({ nodes: 49 });
  engine.stdin.end();
  expect(await once(engine, 'exit')).toEqual([0, null]);
});

test('the engine loses nothing of a reply far larger than a pipe', () => {
  const id = '🎲'.repeat(500_000);
  const { stdout } = run(['engine'], `${JSON.stringify({ ...JSON.parse(PERFT), id })}\n${PERFT}`);
  expect(stdout === `{"id":"${id}","nodes":49}\n{"nodes":49}\n`).toBe(true);
});

test('the engine ends quietly when its reader has gone', async () => {
  const engine = start('engine');
  const complaints = engine.stderr.toArray();
  engine.stdout.destroy();
  await once(engine.stdout, 'close');
  engine.stdin.write(`${PERFT}\n`);
  expect(await once(engine, 'exit')).toEqual([0, null]);
  expect(await complaints).toEqual([]);
});

test('ending npm ends the engine that it started', async () => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.');
  const npm = spawn('npm', ['run', '-s', 'cli', '--', 'engine'], { stdio: ['pipe', 'pipe', 'inherit'] });
  // Node closes a child's input as the child ends, which would end the engine by itself. A second writer prevents that.
  const holder = spawn('cat', [], { stdio: ['pipe', npm.stdin, 'inherit'] });
  holder.stdin.write(`${PERFT}\n`);
  const replies = createInterface({ input: npm.stdout })[Symbol.asyncIterator]();
  expect((await replies.next()).value).toBe('{"nodes":49}');
  npm.kill('SIGTERM');
  expect((await replies.next()).done).toBe(true);
  holder.stdin.end();
});
