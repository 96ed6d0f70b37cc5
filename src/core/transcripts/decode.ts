// The detector is over a megabyte, and takes a fifth of a second to start. So never load this file in the page,
// or on main's own thread.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { failure, ok, type Result } from '../../base/result.ts';
import { FILE_TOO_LARGE, LARGEST_FILE_BYTES } from './text.ts';

/** Given a free choice, the detector guesses wrong on short texts. */
const CHOICE = {
  includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  maxBytes: LARGEST_FILE_BYTES,
};
const MOST_STRAY_BYTES = 9;

/** Old programs leave a NUL or an end-of-file byte, and to the detector even one is a large share of a short file. */
function withStraysBlanked(bytes: Uint8Array): Uint8Array {
  // oxlint-disable-next-line no-control-regex -- These are the two.
  const parts = iconv.decode(bytes, 'binary').split(/[\0\x1a]/, MOST_STRAY_BYTES + 2);
  return parts.length > MOST_STRAY_BYTES + 1 ? bytes : iconv.encode(parts.join(' '), 'binary');
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark or any stray NUL. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > LARGEST_FILE_BYTES) return FILE_TOO_LARGE;
  // The decoder finds UTF-16's byte order better than the detector, to which "f5" the wrong way round is Chinese.
  const encoding = chardet.detect(withStraysBlanked(bytes), CHOICE).encoding?.replace(/^utf-16.*/i, 'utf-16');
  if (!encoding || (encoding === 'utf-16' && bytes.length % 2 === 1)) return failure('not-text');
  return ok(iconv.decode(bytes, encoding).replaceAll('\0', ''));
}
