import { fail, isRoot, outputOf, runStep, say } from './processes.mjs';

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libx11-xcb1'];

export const hasCommand = (command) => outputOf('sh', ['-c', `command -v ${command}`]) !== null;

/** Debian 13 and Ubuntu 24.04 renamed some libraries. */
const nameHere = (name) => (outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name);

/** Installs Debian packages where that surprises nobody (as root, as in a container), or else says how to. */
function installSystemPackages(packages, purpose) {
  if (!outputOf('apt-get', ['--version'])) {
    fail(`${purpose} needs your distribution's packages for: ${packages.join(', ')}`);
  }
  if (!isRoot)
    fail(`${purpose} needs system packages. Run:\n  sudo apt-get install ${packages.map(nameHere).join(' ')}`);

  say(`installing system packages for ${purpose}: ${packages.join(', ')}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 2] };
  runStep('apt-get', ['update', '-qq'], options);
  if (!runStep('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages.map(nameHere)], options)) {
    fail('apt-get failed; its output is above.');
  }
}

/** `wanted` gives, for each command, the Debian packages that bring it. */
export function ensureCommands(wanted, purpose) {
  const missing = Object.keys(wanted).filter((command) => !hasCommand(command));
  const packages = missing.flatMap((command) => wanted[command].split(' '));
  if (packages.length > 0) installSystemPackages(packages, purpose);
}

/** Electron loads this library only as it opens a window, so `ldd` does not miss it. */
const lacksX11Bridge = () => outputOf('/sbin/ldconfig', ['-p'])?.includes('libX11-xcb.so') === false;

export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return;
  if (outputOf('ldd', [executable])?.includes('not found') || lacksX11Bridge()) {
    installSystemPackages(ELECTRON_LIBRARIES, 'Electron');
  }
}

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** A command and its arguments, wrapped in a virtual display where there is no real one. */
export function withDisplay(command, args) {
  if (hasDisplay) return [command, args];
  ensureCommands({ 'xvfb-run': 'xvfb', xauth: 'xauth' }, 'a virtual display');
  // Its screen saver is off, because the app would take that for a locked screen, and pause.
  // It must not reset when its last client leaves, or an app that starts just then finds no display.
  return ['xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24 -s 0 -noreset', command, ...args]];
}
