import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { fail, runOrExit } from './processes.mjs';

export const readJson = (...parts) => JSON.parse(readFileSync(join(...parts), 'utf8'));

export const manifestIn = (folder) => readJson(folder, 'package.json');

/** Where Node looks for the packages that the one in `folder` needs. npm may have hoisted them far above it. */
export const searchPathsFrom = (folder) => createRequire(join(folder, 'package.json')).resolve.paths('any');

export function folderOf(name) {
  const folders = searchPathsFrom(root).map((modules) => join(modules, name));
  return folders.find((folder) => existsSync(folder)) ?? fail(`the npm package ${name} is not installed.`);
}

/** The script behind a package's command. Running it with Node needs no shell, so no quoting on Windows. */
export function scriptOf(name, command = name) {
  const { bin } = manifestIn(folderOf(name));
  return join(folderOf(name), typeof bin === 'string' ? bin : bin[command]);
}

export const runTool = (name, args) => runOrExit(process.execPath, [scriptOf(name), ...args]);
