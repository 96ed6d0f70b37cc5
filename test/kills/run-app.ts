import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { asApp } from '../../build/lib/electron.mjs';
import { appArguments } from '../e2e/support/launch.ts';

const HUNG_MS = 180_000;

/** Runs the app until it has shown `views` views and `delayMs` more, or until it kills itself. Gives all that it printed. */
export async function runUntilKilled(profile, { views = null, delayMs = 0, ...round }) {
  const args = appArguments(profile, ['--disable-gpu']).with(0, join(import.meta.dirname, 'self-playing-app.cjs'));
  // A killed Chromium leaves its temporary files behind.
  const TMPDIR = join(profile, 'tmp');
  mkdirSync(TMPDIR, { recursive: true });
  const env = { ...asApp(), ROUND: JSON.stringify({ origin: 'parlour://app', ...round }), TMPDIR };
  const child = spawn(process.env.PARLOUR_ELECTRON, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const exited = once(child, 'exit');
  let isHung = false;
  const watchdog = setTimeout(() => (isHung = child.kill('SIGKILL')), HUNG_MS);
  const shown = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('{')) shown.push(JSON.parse(line));
    else if (line !== 'ready') continue;
    if (shown.length === views) setTimeout(() => child.kill('SIGKILL'), delayMs);
  }
  const [code] = await exited;
  clearTimeout(watchdog);
  if (isHung || shown.length < views)
    throw new Error(`The app stopped after ${shown.length} of ${views} views.\n${complaints}`);
  if (code !== null && process.platform !== 'win32')
    throw new Error(`The app ended by itself, with code ${code}.\n${complaints}`);
  return shown;
}
