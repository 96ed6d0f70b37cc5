// What a fault's code, from SQLite or the system, says of its cause.
import { message, type Message } from '../../base/message.ts';

type Cause = 'damage' | 'full' | 'read-only' | 'busy' | 'disk' | 'unknown';

const CODES: readonly (readonly [Cause, RegExp])[] = [
  ['damage', /^SQLITE_(CORRUPT|NOTADB)/],
  ['full', /^(SQLITE_FULL|ENOSPC|EDQUOT)/],
  ['read-only', /^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/],
  ['busy', /^(SQLITE_BUSY|EBUSY)/],
  ['disk', /^(SQLITE_IOERR|EIO|EFBIG)/],
];

export const codeOf = (fault: unknown): string => (fault instanceof Error && 'code' in fault ? String(fault.code) : '');

export const causeOf = (fault: unknown): Cause =>
  CODES.find(([, pattern]) => pattern.test(codeOf(fault)))?.[0] ?? 'unknown';

export const messageAbout = (fault: unknown): Message => message(`fault-${causeOf(fault)}`);
