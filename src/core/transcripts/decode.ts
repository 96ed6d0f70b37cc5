// The detector is over a megabyte, and takes a fifth of a second to start. So never load this file in the page,
// or on main's own thread.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { failure, ok, type Result } from '../../base/result.ts';
import { FILE_TOO_LARGE, LARGEST_FILE_BYTES } from './text.ts';

/** Given a free choice, the detector guesses wrong on short texts. */
const CHOICE = { includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'] };
// oxlint-disable-next-line no-control-regex -- Old programs leave these in a text.
const STRAY_BYTE = /[\0\x1a]/;
const MOST_STRAY_BYTES = 9;

/**
 * What the detector is shown. It reads 200 KB, so blocks of plain ASCII after the first are left out. A few stray bytes
 * and the ends of lines are blanked, since to the detector a short file with even one can look binary.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const blocks = iconv.decode(bytes, 'binary').match(/.{1,4096}/gs) ?? [];
  const sample = blocks
    .filter((block, index) => index === 0 || /[\x80-\xff]/.test(block))
    .join('')
    .replaceAll(/[\r\n]/g, ' ');
  const parts = sample.split(STRAY_BYTE, MOST_STRAY_BYTES + 2);
  return iconv.encode(parts.length > MOST_STRAY_BYTES + 1 ? sample : parts.join(' '), 'binary');
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark or any stray NUL. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > LARGEST_FILE_BYTES) return FILE_TOO_LARGE;
  // The decoder finds UTF-16's byte order better than the detector, to which "f5" the wrong way round is Chinese.
  const encoding = chardet.detect(sampleOf(bytes), CHOICE).encoding?.replace(/^utf-16.*/i, 'utf-16');
  if (!encoding || (encoding === 'utf-16' && bytes.length % 2 === 1)) return failure('not-text');
  return ok(iconv.decode(bytes, encoding).replaceAll('\0', ''));
}
