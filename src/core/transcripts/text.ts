import { failure, ok, type Result } from '../../base/result.ts';

export const LARGEST_TEXT_BYTES = 2 ** 20;
export const TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_TEXT_BYTES / 2 ** 20 });

const NOT_TEXT = failure('not-text');
// oxlint-disable-next-line no-control-regex -- These are what tells a binary file from text.
const BINARY = /[\0-\x08\x0e-\x19]/;

/** With no mark, UTF-16 shows by the zero byte in each Latin character: second if it is little-endian. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (zeros[0] === zeros[1]) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > LARGEST_TEXT_BYTES) return TOO_LARGE;
  const encoding = encodingOf(bytes);
  const text = decodeAs(encoding, bytes) ?? (encoding === 'utf-8' ? decodeAs('windows-1252', bytes) : null);
  return text === null || BINARY.test(text) ? NOT_TEXT : ok(text);
}

export const isTooLarge = (text: string): boolean =>
  text.length > LARGEST_TEXT_BYTES || new TextEncoder().encode(text).length > LARGEST_TEXT_BYTES;

/** A mark or the zeros of UTF-16 that another program read in the wrong encoding, and an old end-of-file byte. */
// oxlint-disable-next-line no-control-regex -- They are removed.
const DEBRIS = /^(?:ï»¿|ÿþ|þÿ|\ufffd{2})|[\0\x1a\p{Cf}]/gu;

/** Undoes what editors and mail programs do to text, and leaves trimmed, lower-case lines with single spaces. */
export function plainText(text: string): string {
  return text
    .replaceAll(DEBRIS, '')
    .replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/[“”„‘’]/g, '"')
    .replaceAll('…', '...')
    .replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/^[> ]+| $/gm, '');
}
