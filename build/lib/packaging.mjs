import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { desktopEntryArguments, writeTranslatedXml } from './linux-desktop.mjs';
import { manifestIn, scriptOf } from './packages.mjs';
import { inProject, root } from './paths.mjs';
import { fail, runStep } from './processes.mjs';
import { hasCommand } from './system-packages.mjs';

const AD_HOC_SIGNING = [
  '-c.mac.identity=-',
  // With no team in its signature, the app could not otherwise load its own libraries.
  '-c.mac.entitlements=build/entitlements.ad-hoc.plist',
  '-c.mac.entitlementsInherit=build/entitlements.ad-hoc.plist',
];

export const canBuildDeb = () => process.platform === 'linux' && hasCommand('dpkg-deb');

/** Tells whether it succeeded. */
export function runBuilder(args) {
  writeTranslatedXml();
  // A workflow sets a secret that it lacks to the empty string, which electron-builder would take for a credential.
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== ''));
  // At its own level, 7-Zip spends minutes on the tar.gz.
  const compression = process.platform === 'linux' ? { ELECTRON_BUILDER_COMPRESSION_LEVEL: '5' } : {};
  const fpm = canBuildDeb() ? { CUSTOM_FPM_PATH: inProject('build', 'workarounds', 'fpm.mjs') } : {};
  const signing = process.platform === 'darwin' && !given.CSC_LINK && !given.CSC_NAME ? AD_HOC_SIGNING : [];
  return runStep(
    process.execPath,
    [scriptOf('electron-builder'), '--publish=never', ...desktopEntryArguments(), ...signing, ...args],
    {
      env: { ...compression, ...fpm, ...given, NO_UPDATE_NOTIFIER: '1' },
    },
  );
}

function unpackedName() {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') return `mac${arch}`;
  return `${process.platform === 'win32' ? 'win' : 'linux'}${arch}-unpacked`;
}

const archiveStem = () => `${manifestIn(root).name}-${manifestIn(root).version}-linux-${process.arch}`;

/** The same archive as electron-builder's, made by the system's tar. */
function archive(output) {
  const stem = archiveStem();
  const [unpacked, renamed] = [join(output, unpackedName()), join(output, stem)];
  rmSync(renamed, { recursive: true, force: true });
  renameSync(unpacked, renamed);
  const options = ['--owner=0', '--group=0', '--use-compress-program=gzip -1'];
  const succeeded = runStep('tar', [...options, '-cf', `${stem}.tar.gz`, stem], { cwd: output });
  renameSync(renamed, unpacked);
  if (!succeeded) fail('tar failed; its output is above.');
}

export const versionOf = (runtime) => readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, '');

function buildAround(runtime, output, target) {
  const electron = [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${versionOf(runtime)}`];
  if (!runBuilder([...target, `--${process.arch}`, `-c.directories.output=${output}`, ...electron])) {
    fail('electron-builder failed; its output is above.');
  }
}

/** What `packagePlainly` makes: the tar.gz on Linux, and elsewhere the app's folder. */
export const plainPackageIn = (output) =>
  join(output, process.platform === 'linux' ? `${archiveStem()}.tar.gz` : unpackedName());

/** Packages the app around `runtime`, with no installer, and so with no download. */
export function packagePlainly(runtime, output) {
  buildAround(runtime, output, ['--dir']);
  if (process.platform === 'linux') archive(output);
}

export function debIn(output) {
  const { name, version } = manifestIn(root);
  return join(output, `${name}-${version}-linux-${process.arch === 'x64' ? 'amd64' : process.arch}.deb`);
}

/** This needs no download either. */
export const packageDeb = (runtime, output) => buildAround(runtime, output, ['--linux', 'deb']);
