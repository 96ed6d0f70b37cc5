import { readdirSync, rmSync, statSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import { inProject } from './paths.mjs';
import { say } from './processes.mjs';
import { unlessDone } from './stamps.mjs';

const common = { configFile: false, logLevel: 'error', publicDir: false };
const external = ['electron', 'better-sqlite3', /^node:/, ...builtinModules];

/** One self-contained CommonJS file: a sandboxed preload can load nothing else, and the launcher must not await. */
const nodeBundle = (name, entry) => ({
  ...common,
  root: inProject(),
  ssr: { noExternal: true },
  build: {
    ssr: inProject('src', entry),
    target: 'node24',
    outDir: inProject('dist'),
    emptyOutDir: false,
    rolldownOptions: { external, output: { format: 'cjs', entryFileNames: `${name}.cjs`, codeSplitting: false } },
  },
});

/** The Vite configuration of each part of the app. */
export const bundles = {
  launch: nodeBundle('launch', 'launch.ts'),
  cli: nodeBundle('cli', 'cli/index.ts'),
  main: nodeBundle('main', 'main/index.ts'),
  worker: nodeBundle('worker', 'main/ai/worker.ts'),
  chores: nodeBundle('chores', 'main/data/worker.ts'),
  preload: nodeBundle('preload', 'preload/index.ts'),
  renderer: {
    ...common,
    root: inProject('src', 'renderer'),
    // Nothing is inlined, so that the content security policy can do without data: addresses.
    build: { target: 'chrome140', outDir: inProject('dist', 'renderer'), assetsInlineLimit: 0, modulePreload: false },
  },
};

function describeSources() {
  const sources = readdirSync(inProject('src'), { recursive: true }).map((name) => inProject('src', name));
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json'].map((name) => inProject(name));
  return [...sources, ...settings, fileURLToPath(import.meta.url)]
    .map((file) => `${file} ${statSync(file).mtimeMs}`)
    .join('\n');
}

export function ensureBuilt() {
  return unlessDone(inProject('dist', '.built'), describeSources(), async () => {
    say('building');
    const { build } = await import('vite');
    rmSync(inProject('dist'), { recursive: true, force: true });
    await Promise.all(Object.values(bundles).map((bundle) => build(bundle)));
  });
}
