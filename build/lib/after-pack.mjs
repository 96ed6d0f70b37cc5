// electron-builder calls this on each app that it has laid out, before it signs or wraps it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Arch } from 'electron-builder';
import { checkOwnPart, megabytes } from './own-part.mjs';
import { say } from './processes.mjs';

export function afterPack({ appOutDir, packager, electronPlatformName, arch }) {
  const resources = packager.getResourcesDir(appOutDir);
  // electron-builder leaves Electron's sample app in a runtime that it did not download itself.
  rmSync(join(resources, 'default_app.asar'), { force: true });
  say(`the app's own part is ${megabytes(checkOwnPart(resources, `${electronPlatformName}-${Arch[arch]}`))}`);
}
