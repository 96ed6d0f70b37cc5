// Compiles the engines' kernels, which are AssemblyScript, to WebAssembly: see docs/engines.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { manifestIn } from './packages.mjs';
import { inProject } from './paths.mjs';
import { fail, say } from './processes.mjs';
import { unlessDone } from './stamps.mjs';

const GAMES = inProject('src', 'games');
const SHARED = join(GAMES, 'search', 'kernel');

const OPTIONS = [
  ['--optimizeLevel', '3'],
  ['--shrinkLevel', '0'],
  ['--enable', 'simd'],
  // Nothing is ever freed or garbage-collected, and no index is checked.
  ['--runtime', 'stub'],
  ['--uncheckedBehavior', 'always'],
  ['--use', 'abort='],
  // Keeps the names of functions, for profiles and stack traces.
  ['--debug'],
].flat();

const sourcesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, name));

/** TypeScript's tools cannot parse a decorator on a function, so the kernels write it as a comment. */
const withDecorators = (source) => source.replaceAll('// @inline', '@inline');

async function compile(folder) {
  const { default: compiler } = await import('assemblyscript/asc');
  let binary;
  const { error } = await compiler.main(['index.ts', '--baseDir', folder, '--outFile', 'out.wasm', ...OPTIONS], {
    stderr: process.stderr,
    readFile(name, base) {
      const path = resolve(base, name);
      return existsSync(path) ? withDecorators(readFileSync(path, 'utf8')) : null;
    },
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) fail(`${folder} does not compile: ${error.message}`);
  return binary;
}

function ensureKernel(game, folder) {
  const output = join(folder, 'compiled', 'wasm.json');
  const inputs = [fileURLToPath(import.meta.url), ...sourcesIn(SHARED), ...sourcesIn(folder)];
  const { version } = manifestIn(inProject('node_modules', 'assemblyscript'));
  const described = [version, ...inputs.map((file) => readFileSync(file, 'utf8'))].join('\n');
  return unlessDone(join(dirname(output), '.built'), described, async () => {
    say(`compiling the kernel of ${game}`);
    const base64 = Buffer.from(await compile(folder)).toString('base64');
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, JSON.stringify({ base64 }));
  });
}

export async function ensureKernels() {
  for (const game of readdirSync(GAMES)) {
    const folder = join(GAMES, game, 'engine', 'kernel');
    if (existsSync(join(folder, 'index.ts'))) await ensureKernel(game, folder);
  }
}
