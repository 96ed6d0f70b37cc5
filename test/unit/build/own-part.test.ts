import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkOwnPart } from '../../../build/lib/own-part.mjs';

// Electron's Node would take app.asar for a folder.
process.noAsar = true;

const binary = (target) => `app.asar.unpacked/prebuilds/${target}.node`;

function resourcesWith(sizes) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, size] of Object.entries(sizes)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Buffer.alloc(size));
  }
  return folder;
}

test("the app's own part is what it adds to Electron's resources", () => {
  const resources = resourcesWith({ 'app.asar': 100, [binary('win32-x64')]: 20, 'LICENSES.txt': 3, 'icon.icns': 4000 });
  expect(checkOwnPart(resources, 'win32-x64')).toBe(123);
});

test('15 MB is too much', () => {
  const resources = resourcesWith({ 'app.asar': 14_000_000, [binary('linux-x64')]: 1_000_000 });
  expect(() => checkOwnPart(resources, 'linux-x64')).toThrow('is 15.0 MB, and must stay under');
});

test.each([[[]], [['linux-x64']], [['darwin-arm64', 'darwin-x64']]])('%j are the wrong binaries', (targets) => {
  const resources = resourcesWith(Object.fromEntries(targets.map((target) => [binary(target), 1])));
  expect(() => checkOwnPart(resources, 'darwin-arm64')).toThrow('needs just that SQLite binary');
});
