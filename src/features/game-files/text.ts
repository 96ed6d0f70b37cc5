import { failure } from '../../base/result.ts';

export const LARGEST_TEXT_BYTES = 2 ** 20;
export const TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_TEXT_BYTES / 2 ** 20 });

/** For a file of many games. Any one game that is not in a file format has the smaller limit. */
export const LARGEST_FILE_BYTES = 32 * 2 ** 20;
export const FILE_TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_FILE_BYTES / 2 ** 20 });

export const isTooLarge = (text: string): boolean =>
  text.length > LARGEST_TEXT_BYTES || new TextEncoder().encode(text).length > LARGEST_TEXT_BYTES;

/** A byte-order mark, perhaps one that another program read in the wrong encoding. */
const MISREAD_MARK = /^(?:\ufeff|ï»¿|ÿþ|þÿ|\ufffd{2})/;
/** The zeros of UTF-16 that was read in the same way, and an old end-of-file byte. */
// oxlint-disable-next-line no-control-regex -- They are removed.
const STRAY_BYTES = /[\0\x1a]/g;

/** Undoes what editors and mail programs do to lines, and leaves the words on them as they are. */
export const plainLines = (text: string): string =>
  text
    .replace(MISREAD_MARK, '')
    .replaceAll(STRAY_BYTES, '')
    .replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(/^(?:[^\S\n]{0,8}>){1,8}/gm, '');

/** Undoes what they do to words too, and leaves trimmed lines with single spaces. */
export function plainWords(text: string): string {
  return plainLines(text)
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/(?!-)[\p{Pd}−]/gu, '-')
    .replaceAll(/[“”„‘’]/g, '"')
    .replaceAll('…', '...')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/^[> ]+| $/gm, '');
}

export const plainText = (text: string): string => plainWords(text).toLowerCase();
