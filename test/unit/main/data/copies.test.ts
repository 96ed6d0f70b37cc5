import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { putInPlace } from '../../../../src/main/data/copies.ts';
import { temporaryFolder } from '../harness.ts';

/** Not `vi.mock`, which misses a module that another test file has already loaded. */
function forbidRenaming() {
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

it.each([
  ['win32', 'EBUSY'],
  ['linux', 'EPERM'],
])('on %s, takes a file that may not be replaced for %s', (platform, code) => {
  const partial = join(temporaryFolder(), 'partial');
  fs.writeFileSync(partial, '');
  forbidRenaming();
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  expect(() => putInPlace(partial, `${partial}.csv`)).toThrow(expect.objectContaining({ code }));
});
