import { spawn } from 'node:child_process';
import { asApp, asNode, sandboxSwitches } from './electron.mjs';
import { inProject, root } from './paths.mjs';
import { fail, followOrExit } from './processes.mjs';
import { ensureSandbox } from './sandbox.mjs';
import { hasDisplay } from './system-packages.mjs';

/** Starts the app with its window, and gives its process. */
export function spawnWindow(runtime, args, stdio = 'inherit') {
  if (!hasDisplay) fail('there is no display for the window. The commands `play` and `engine` need none.');
  ensureSandbox(runtime, args);
  return spawn(runtime.executable, [root, ...sandboxSwitches, ...args], { env: asApp(), stdio });
}

export function runInTerminal({ executable }, args) {
  // On Windows, Electron is no console program: it can read a pipe, but not the keyboard.
  const input = process.platform === 'win32' && process.stdin.isTTY ? 'pipe' : 'inherit';
  const options = { env: asNode(), stdio: [input, 'inherit', 'inherit'] };
  const child = spawn(executable, [inProject('dist', 'launch.cjs'), ...args], options);
  if (child.stdin) {
    const stopReading = () => process.stdin.destroy();
    process.stdin.pipe(child.stdin).on('error', stopReading);
    child.on('exit', stopReading);
  }
  return followOrExit(child);
}
