// The detector is over a megabyte, and takes a fifth of a second to start. So never load this file in the page,
// or on main's own thread.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { failure, ok, type Result } from '../../base/result.ts';

/** Given a free choice, the detector guesses wrong on short texts. */
const includeEncodings = ['utf-8', 'utf-16', 'windows-1252', 'cp932'];

/** `named` is the encoding, where the file's format gives it. */
export function decodeText(bytes: Uint8Array, named?: string): Result<string> {
  const encoding = named ?? chardet.detect(bytes, { includeEncodings }).encoding;
  return encoding && iconv.encodingExists(encoding) ? ok(iconv.decode(bytes, encoding)) : failure('not-text');
}
