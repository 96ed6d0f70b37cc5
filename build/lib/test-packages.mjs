// The packages that the tests run. Each is built again only when something in it has changed.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './bundles.mjs';
import { debIn, packageDeb, packagePlainly, plainPackageIn } from './packaging.mjs';
import { inCache, inProject } from './paths.mjs';
import { unlessDone } from './stamps.mjs';

async function ensurePackaged(runtime, output, build) {
  await ensureBuilt();
  const recipes = ['build/linux', 'build/workarounds'].flatMap((folder) =>
    readdirSync(inProject(folder)).map((name) => join(folder, name)),
  );
  const inputs = ['dist/.built', 'electron-builder.yml', ...recipes].map((file) => readFileSync(inProject(file)));
  await unlessDone(join(output, '.packaged'), [runtime.folder, ...inputs].join('\n'), () => build(runtime, output));
  return output;
}

export const ensureTestPackage = async (runtime) =>
  plainPackageIn(await ensurePackaged(runtime, inCache('test-package'), packagePlainly));

export const ensureTestDeb = async (runtime) => debIn(await ensurePackaged(runtime, inCache('test-deb'), packageDeb));
