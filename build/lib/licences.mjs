import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderOf, manifestIn } from './packages.mjs';
import { inProject, root } from './paths.mjs';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

const PREFACE = `Parlour, and the software that it bundles, come under the licences below.
SQLite, which better-sqlite3 contains, is in the public domain.
Electron's and Chromium's licences are in files of their own, which come with Electron.`;

/** The packages that ship beside the bundles, with those that they need. */
const foldersNeededBy = (folder) =>
  Object.keys(manifestIn(folder).dependencies ?? {})
    .map(folderOf)
    .flatMap((needed) => [needed, ...foldersNeededBy(needed)]);

/** A chunk names its modules by their whole paths; an asset, such as a font, is named from the page's folder. */
const sourcesOf = ({ moduleIds, originalFileNames = [] }) =>
  moduleIds ?? originalFileNames.map((name) => inProject('src', 'renderer', name));

function licenceFilesOf(folder) {
  const { name, license } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length > 0) return files.map((file) => join(folder, file));
  // Fluent ships no copy of its licence. The text names no owner, so TypeScript's copy of it serves.
  if (license === 'Apache-2.0') return [join(folderOf('typescript'), 'LICENSE')];
  throw new Error(`${name} is bundled, but has no licence file to pass on.`);
}

function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const texts = licenceFilesOf(folder).map((file) => readFileSync(file, 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of every package that went into `files`, which are what Vite wrote. */
export function licencesOf(files) {
  const bundled = files
    .flatMap(sourcesOf)
    .filter((source) => !source.startsWith('\0'))
    .flatMap((source) => PACKAGE_FOLDER.exec(source) ?? [])
    .map((folder) => resolve(folder));
  // A checkout may itself lie inside some node_modules folder.
  const others = [...new Set([...bundled, ...foldersNeededBy(root)])].filter((folder) => !root.startsWith(folder));
  return `${[PREFACE, noticeOf(root), ...others.map(noticeOf).sort()].join(RULE)}\n`;
}
