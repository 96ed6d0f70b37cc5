import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { inProject, root } from './paths.mjs';

export const isRoot = process.getuid?.() === 0;

/** Set-up talks on standard error, because standard output may belong to the engine protocol. */
export const say = (message) => console.error(`parlour: ${message}`);

export function fail(message) {
  say(message);
  process.exit(1);
}

/** What a command printed, or null if it is missing or failed. */
export function outputOf(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 26, ...options });
  return status === 0 ? stdout : null;
}

/** Runs a set-up step, keeping it away from standard input and output. Tells whether it succeeded. */
export function runStep(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/** Runs a command in the foreground, and ends this process with its exit code if it fails. */
export async function runOrExit(command, args, options = {}) {
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options });
  const signals = ['SIGINT', 'SIGTERM'];
  const forward = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  const code = await new Promise((resolve) => {
    child.on('error', (error) => fail(`could not run ${command}: ${error.message}`));
    child.on('exit', resolve);
  });
  for (const signal of signals) process.off(signal, forward);
  if (code !== 0) process.exit(code ?? 1);
}

/** The script behind a package's command. Running it with Node needs no shell, so no quoting on Windows. */
export function scriptOf(packageName, command = packageName) {
  const { bin } = JSON.parse(readFileSync(inProject('node_modules', packageName, 'package.json'), 'utf8'));
  return inProject('node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}

export const runTool = (packageName, args) => runOrExit(process.execPath, [scriptOf(packageName), ...args]);
