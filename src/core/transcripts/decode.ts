// The detector is over a megabyte, and takes a fifth of a second to start. So never load this file in the page,
// or on main's own thread.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { failure, ok, type Result } from '../../base/result.ts';
import { FILE_TOO_LARGE, LARGEST_FILE_BYTES } from './text.ts';

/** Given a free choice, the detector guesses wrong on short texts. */
const CHOICE = {
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  maxBytes: LARGEST_FILE_BYTES,
};

// oxlint-disable-next-line no-control-regex -- No text holds these.
const BINARY = /[\x01-\x08\x0e-\x19]/;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark or any stray NUL. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > LARGEST_FILE_BYTES) return FILE_TOO_LARGE;
  // It names no encoding for a few plain lines that end in DOS's end-of-file byte.
  const encoding = chardet.detect(bytes, CHOICE).encoding ?? 'windows-1252';
  const text = iconv.decode(bytes, encoding);
  const isCutShort = /^utf-16/i.test(encoding) && bytes.length % 2 === 1;
  return isCutShort || BINARY.test(text) ? failure('not-text') : ok(text.replaceAll('\0', ''));
}
