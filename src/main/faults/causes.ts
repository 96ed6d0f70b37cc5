// What a fault's code, from SQLite or the system, says of its cause.

const SENTENCES = {
  damage: 'Parlour has found damage in its database.',
  full: 'The disk is full, so Parlour could not save. Free some space and try again.',
  readOnly: 'Parlour could not use a file, because its disk or folder is read-only or not yours.',
  busy: 'Another program is holding a file that Parlour needs. Close it and try again.',
  disk: 'Parlour could not read or write the disk, which may be full or failing. Check it and try again.',
  unknown: 'Something went wrong inside Parlour. The error log in the Help menu has the details.',
};

type Cause = keyof typeof SENTENCES;

const CODES: readonly (readonly [Cause, RegExp])[] = [
  ['damage', /^SQLITE_(CORRUPT|NOTADB)/],
  ['full', /^(SQLITE_FULL|ENOSPC|EDQUOT)/],
  ['readOnly', /^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/],
  ['busy', /^(SQLITE_BUSY|EBUSY)/],
  ['disk', /^(SQLITE_IOERR|EIO|EFBIG)/],
];

export const codeOf = (fault: unknown): string => (fault instanceof Error && 'code' in fault ? String(fault.code) : '');

export const causeOf = (fault: unknown): Cause =>
  CODES.find(([, pattern]) => pattern.test(codeOf(fault)))?.[0] ?? 'unknown';

export const sentenceAbout = (fault: unknown): string => SENTENCES[causeOf(fault)];
