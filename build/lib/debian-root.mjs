import { mkdirSync, rmSync } from 'node:fs';
import { inCache } from './paths.mjs';
import { fail, isRoot, runStep, say } from './processes.mjs';
import { unlessDone } from './stamps.mjs';
import { ensureCommands } from './system-packages.mjs';

/** Debian 12, the oldest that Parlour runs on. */
const SUITE = 'bookworm';

/** Gives a `bare` Debian system, which is only ever copied, and a folder for the `archives` that apt downloads. */
export async function ensureDebianRoot() {
  if (process.platform !== 'linux' || !isRoot) fail('a Debian root can only be made and entered by root, on Linux.');
  const [bare, archives] = [inCache('debian', 'bare'), inCache('debian', 'archives')];
  // debootstrap breaks on a space in a path, so it is shown the folder at /mnt.
  const script = `mount --bind "$0" /mnt && debootstrap --variant=minbase --cache-dir=/mnt/archives ${SUITE} /mnt/bare`;
  await unlessDone(inCache('debian', '.made'), script, () => {
    ensureCommands({ debootstrap: 'debootstrap' }, 'a Debian root');
    say('making a bare Debian root');
    rmSync(bare, { recursive: true, force: true });
    mkdirSync(archives, { recursive: true });
    // What debootstrap mounts goes with its namespace, even if it is interrupted.
    if (!runStep('unshare', ['--mount', 'sh', '-c', script, inCache('debian')], { stdio: ['ignore', 'ignore', 2] })) {
      fail(`debootstrap failed; its log is in ${bare}/debootstrap.`);
    }
  });
  return { bare, archives };
}
