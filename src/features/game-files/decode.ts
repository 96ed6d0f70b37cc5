// The detector is over a megabyte, and takes a fifth of a second to start. So never load this file in the page,
// or on main's own thread.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { failure, ok, type Result } from '../../base/result.ts';
import { FILE_TOO_LARGE, LARGEST_FILE_BYTES } from './text.ts';

/** The detector goes by shares. Beside these 100 bytes of UTF-8, a stray NUL makes no file look like UTF-16, or binary. */
const PADDING = '\xc3\xa9'.padStart(100, 'a');

/** Given a free choice, it guesses wrong on short texts. */
const CHOICE = {
  includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  maxBytes: LARGEST_FILE_BYTES + PADDING.length,
};

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark or any stray NUL. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > LARGEST_FILE_BYTES) return FILE_TOO_LARGE;
  // With its first letter, a list that starts with "OTTO" would be a font.
  const sample = iconv.encode(iconv.decode(bytes, 'binary').replace(/^\w/, ' ') + PADDING, 'binary');
  // The decoder finds UTF-16's byte order better than the detector, to which "f5" the wrong way round is Chinese.
  const encoding = chardet.detect(sample, CHOICE).encoding?.replace(/^utf-16.*/i, 'utf-16');
  if (!encoding || (encoding === 'utf-16' && bytes.length % 2 === 1)) return failure('not-text');
  return ok(iconv.decode(bytes, encoding).replaceAll('\0', ''));
}
