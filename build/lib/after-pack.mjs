// electron-builder calls this on each app that it has laid out, before it signs or wraps it.
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';
import { checkOwnPart, megabytes } from './own-part.mjs';
import { readJson } from './packages.mjs';
import { inProject } from './paths.mjs';
import { say } from './processes.mjs';

const FUSES = {
  version: FuseVersion.V1,
  [FuseV1Options.RunAsNode]: false,
  [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
  [FuseV1Options.EnableNodeCliInspectArguments]: false,
  [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
  [FuseV1Options.OnlyLoadAppFromAsar]: true,
  [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
  // There are no cookies to protect, and this would make the system ask for the user's keychain.
  [FuseV1Options.EnableCookieEncryption]: false,
  // Setting fuses breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true,
};

const LAUNCHER = `#!/bin/sh
# Chromium starts before Parlour does, and aborts where it can have no sandbox: as root, or in most containers.
# A terminal command opens no page, so it has nothing to put in one. The window always keeps its sandbox.
program="$(readlink -f "$0")-bin"
for argument; do
  case $argument in
    ${readJson(inProject('src', 'terminal-words.json')).join(' | ')}) exec "$program" --no-sandbox "$@" ;;
  esac
done
exec "$program" "$@"
`;

function putLauncherBefore(executable) {
  renameSync(executable, `${executable}-bin`);
  writeFileSync(executable, LAUNCHER, { mode: 0o755 });
}

export async function afterPack(context) {
  const { appOutDir, packager, electronPlatformName, arch } = context;
  const resources = packager.getResourcesDir(appOutDir);
  // electron-builder leaves Electron's sample app in a runtime that it did not download itself.
  rmSync(join(resources, 'default_app.asar'), { force: true });
  say(`the app's own part is ${megabytes(checkOwnPart(resources, `${electronPlatformName}-${Arch[arch]}`))}`);
  // Left to electron-builder, the fuses would be set after the launcher has taken the executable's name.
  await packager.addElectronFuses(context, FUSES);
  if (electronPlatformName === 'linux') putLauncherBefore(join(appOutDir, packager.executableName));
}
