import { failure } from '../../base/result.ts';

export const LARGEST_TEXT_BYTES = 2 ** 20;
export const TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_TEXT_BYTES / 2 ** 20 });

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
