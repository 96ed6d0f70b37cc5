import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { ensureKernels } from './kernels.mjs';
import { folderOf } from './packages.mjs';
import { inProject } from './paths.mjs';
import { say } from './processes.mjs';
import { unlessDone } from './stamps.mjs';

const common = { configFile: false, logLevel: 'error', publicDir: false };
const external = ['electron', 'better-sqlite3', /^node:/, ...builtinModules];
const license = { fileName: 'licences.md' };

/** CommonJS, because a sandboxed preload can be nothing else, and the launcher must not await. */
const nodeBundle = (entries, options) => ({
  ...common,
  root: inProject(),
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node24',
    outDir: inProject('dist'),
    emptyOutDir: false,
    ...options,
    rolldownOptions: {
      input: Object.fromEntries(Object.entries(entries).map(([name, file]) => [name, inProject('src', file)])),
      external,
      output: {
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});

/** The Vite configuration of each part of the app. */
export const bundles = {
  launch: nodeBundle({ launch: 'launch.ts' }),
  // Built together, these share one copy of the engines' tables and of the text decoder, megabytes each.
  node: nodeBundle(
    {
      main: 'main/index.ts',
      cli: 'cli/index.ts',
      worker: 'main/workers/worker.ts',
      'data-worker': 'main/data/worker.ts',
      'reader-worker': 'main/game-files/reader-worker.ts',
    },
    { license },
  ),
  preload: nodeBundle({ preload: 'preload/index.ts' }),
  renderer: {
    ...common,
    root: inProject('src', 'renderer'),
    build: {
      target: 'chrome140',
      outDir: inProject('dist', 'renderer'),
      // Nothing is inlined, so that the content security policy can do without data: addresses.
      assetsInlineLimit: 0,
      modulePreload: false,
      license,
      rolldownOptions: {
        output: {
          // All that a launch needs stays in one file, and in its order, however the later screens share it.
          codeSplitting: { groups: [{ name: 'page', tags: ['$initial'] }] },
          // Chromium fills its code cache at the page's first `await`. This hint has V8 compile the rest by then.
          postBanner: '//# allFunctionsCalledOnLoad',
        },
      },
    },
  },
};

/** Vite lists the packages whose code it bundled. These ship too, and it knows nothing of them. */
function gatherLicences() {
  const others = {
    Parlour: inProject(),
    'better-sqlite3 (SQLite itself is in the public domain)': folderOf('better-sqlite3'),
    'node-addon-api': folderOf('node-addon-api'),
    'Inter (the font)': folderOf('@fontsource-variable/inter'),
    // Fluent ships no copy. The text names no owner, so TypeScript's serves.
    'The text of Apache-2.0': folderOf('typescript'),
  };
  const textIn = (folder) =>
    readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.startsWith('LICENSE')),
      ),
    );
  const lists = ['.', 'renderer'].map((folder) => inProject('dist', folder, license.fileName));
  const texts = Object.entries(others).map(([name, folder]) => `## ${name}\n\n${String(textIn(folder))}`);
  writeFileSync(inProject('dist', 'LICENSES.txt'), [...lists.map((list) => readFileSync(list)), ...texts].join('\n'));
  for (const list of lists) rmSync(list);
}

function describeSources() {
  const inFolder = (folder) => readdirSync(inProject(folder), { recursive: true }).map((name) => join(folder, name));
  const files = ['package.json', 'package-lock.json', 'tsconfig.json', 'LICENSE', 'build/icon.svg'];
  return [...files, ...['src', 'build/lib', 'build/icons'].flatMap(inFolder)]
    .filter((file) => !file.endsWith('.d.ts'))
    .map((file) => `${file} ${statSync(inProject(file)).mtimeMs}`)
    .join('\n');
}

export async function ensureBuilt() {
  await ensureKernels();
  await (await import('./message-types.mjs')).ensureMessageTypes();
  await unlessDone(inProject('dist', '.built'), describeSources(), async () => {
    say('building');
    const { build } = await import('vite');
    rmSync(inProject('dist'), { recursive: true, force: true });
    await Promise.all(Object.values(bundles).map((bundle) => build(bundle)));
    gatherLicences();
    cpSync(inProject('src', 'locales', 'translations'), inProject('dist', 'translations'), { recursive: true });
    copyFileSync(inProject('build', 'icons', '256x256.png'), inProject('dist', 'icon.png'));
  });
}
