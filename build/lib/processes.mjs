import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { root } from './paths.mjs';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Ctrl+C reaches the child by itself, and Electron takes a second signal as leave to skip its orderly exit. */
const SIGNAL_GRACE_MS = 1000;
const PARENT_CHECK_MS = 500;
const firstParent = process.ppid;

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

/** Tells `listener` of each signal to end, and gives a function that stops the listening. */
export function onInterruption(listener) {
  for (const signal of ENDING_SIGNALS) process.on(signal, listener);
  // npm passes a signal to the shell that runs this script, and Debian's shell dies without passing it on.
  const checkParent = () => process.env.npm_lifecycle_event && process.ppid !== firstParent && listener('SIGTERM');
  const timer = setInterval(checkParent, PARENT_CHECK_MS).unref();
  return () => {
    clearInterval(timer);
    for (const signal of ENDING_SIGNALS) process.off(signal, listener);
  };
}

/** Waits for a child in the foreground, and ends this process as well if the child fails or is interrupted. */
export async function followOrExit(child) {
  let interruption;
  const stopListening = onInterruption((signal) => {
    if (!interruption) setTimeout(() => child.kill(signal), SIGNAL_GRACE_MS);
    interruption = signal;
  });
  const { code, ending } = await new Promise((resolve) => {
    child.on('error', (error) => fail(`could not run ${child.spawnfile}: ${error.message}`));
    child.on('close', (status, signal) => resolve({ code: status, ending: signal ?? interruption }));
  });
  stopListening();
  if (ending) process.exit(128 + constants.signals[ending]);
  if (code !== 0) process.exit(code);
}

export const runOrExit = (command, args, options = {}) =>
  followOrExit(spawn(command, args, { cwd: root, stdio: 'inherit', ...options }));
