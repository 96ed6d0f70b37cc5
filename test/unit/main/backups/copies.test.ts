import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { putInPlace } from '../../../../src/main/backups/copies.ts';
import { temporaryFolder } from '../harness.ts';

vi.mock('node:fs', async (original) => ({
  ...(await original()),
  renameSync() {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  },
}));

it.each([
  ['win32', 'EBUSY'],
  ['linux', 'EPERM'],
])('on %s, takes a file that may not be replaced for %s', (platform, code) => {
  const partial = join(temporaryFolder(), 'partial');
  writeFileSync(partial, '');
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  expect(() => putInPlace(partial, `${partial}.csv`)).toThrow(expect.objectContaining({ code }));
});
