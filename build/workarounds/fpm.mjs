#!/usr/bin/env node
// Takes the arguments that electron-builder has for fpm, which it would download, and builds the deb with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/** The options that become fields of the control file. */
const FIELDS = {
  name: 'Package',
  version: 'Version',
  architecture: 'Architecture',
  maintainer: 'Maintainer',
  category: 'Section',
  'deb-priority': 'Priority',
  depends: 'Depends',
  url: 'Homepage',
  description: 'Description',
};
const SCRIPTS = { 'after-install': 'postinst', 'after-remove': 'postrm' };
const UNUSED = ['s', 't', 'deb-compression', 'vendor', 'license', 'iteration'];

const names = ['package', ...Object.keys(FIELDS), ...Object.keys(SCRIPTS), ...UNUSED];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
    depends: { type: 'string', short: 'd', multiple: true },
    force: { type: 'boolean' },
  },
});

function controlFile(tree) {
  const kilobytes = parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }), 10);
  const given = Object.entries(FIELDS).filter(([option]) => values[option]);
  const lines = given.map(([option, field]) => `${field}: ${[values[option]].flat().join(', ')}\n`);
  return `${lines.join('')}Installed-Size: ${kilobytes}\n`;
}

const tree = mkdtempSync(join(tmpdir(), 'parlour-deb-'));
try {
  for (const [from, to] of positionals.map((pair) => pair.split(/=(?=\/(?:opt|usr)\/)/))) {
    cpSync(from, join(tree, to), { recursive: true });
  }
  for (const [option, script] of Object.entries(SCRIPTS)) {
    cpSync(values[option], join(tree, 'DEBIAN', script));
    chmodSync(join(tree, 'DEBIAN', script), 0o755);
  }
  writeFileSync(join(tree, 'DEBIAN', 'control'), controlFile(tree));
  execFileSync('chmod', ['-R', 'go=u-w', tree]);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '--build', tree, values.package]);
} finally {
  rmSync(tree, { recursive: true });
}
