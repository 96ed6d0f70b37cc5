// A copy of the bare Debian system, and ways to run things in it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { PARLOUR_DEBIAN_BARE: bare, PARLOUR_DEBIAN_ARCHIVES: archives, DISPLAY, XAUTHORITY } = process.env;
const root = `${bare}-in-use`;
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin';
const enter = [join(import.meta.dirname, 'enter.sh'), root, archives];

/** Where a path of that system is on this one. */
export const outside = (path) => join(root, path);

/** Gives what it printed. It has a process namespace of its own, so nothing that a package starts outlives it. */
export const asRoot = (...command) =>
  execFileSync('unshare', ['--mount', '--pid', '--fork', ...enter, ...command], {
    env: { ...process.env, PATH, LC_ALL: 'C.UTF-8', TMPDIR: '/tmp', DEBIAN_FRONTEND: 'noninteractive' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });

export const apt = (...args) =>
  asRoot('apt-get', '-y', '-qq', '--no-install-recommends', '-o', 'Dpkg::Options::=--force-unsafe-io', ...args);

/** The command line that runs `command` as that user, on this system's display. */
export function asUser(name, ...command) {
  const identity = ['setpriv', `--reuid=${name}`, `--regid=${name}`, '--init-groups'];
  const environment = ['env', '-i', `HOME=/home/${name}`, `PATH=${PATH}`, `DISPLAY=${DISPLAY}`];
  return ['unshare', '--mount', ...enter, ...identity, ...environment, ...command];
}

/** `files` gives, for each path in the new home, the file to copy there. */
export function addUser(name, files = {}) {
  asRoot('useradd', '--create-home', name);
  for (const [path, source] of Object.entries({ ...files, ...(XAUTHORITY && { '.Xauthority': XAUTHORITY }) })) {
    cpSync(source, outside(`/home/${name}/${path}`));
  }
  asRoot('chown', '-R', `${name}:`, `/home/${name}`);
}

export const removeSystem = () => rmSync(root, { recursive: true, force: true });

export function copySystem() {
  removeSystem();
  execFileSync('cp', ['-a', bare, root]);
  for (const file of ['/etc/hosts', '/etc/resolv.conf']) copyFileSync(file, outside(file));
  // Debian's way to say that no service may be started.
  writeFileSync(outside('/usr/sbin/policy-rc.d'), '#!/bin/sh\nexit 101\n', { mode: 0o755 });
}
