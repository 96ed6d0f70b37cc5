import { failure } from '../../base/result.ts';

export const LARGEST_TEXT_BYTES = 2 ** 20;
export const TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_TEXT_BYTES / 2 ** 20 });

/** For a file of many games. Any one game that is not in a file format has the smaller limit. */
export const LARGEST_FILE_BYTES = 32 * 2 ** 20;
export const FILE_TOO_LARGE = failure('text-too-large', { megabytes: LARGEST_FILE_BYTES / 2 ** 20 });

export const isTooLarge = (text: string): boolean =>
  text.length > LARGEST_TEXT_BYTES || new TextEncoder().encode(text).length > LARGEST_TEXT_BYTES;

/** A byte-order mark, and an old end-of-file byte. */
// oxlint-disable-next-line no-control-regex -- They are removed.
const FILE_MARKS = /^\ufeff|\x1a/g;

/** Undoes what editors and mail programs do to lines, and leaves the words on them as they are. */
export function plainLines(written: string): string {
  const text = written.replaceAll(FILE_MARKS, '').replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n');
  // A ">" is mail's if the game opens behind one. Otherwise it is a comment's own.
  const opening = text.search(/[[({]/);
  const isQuoted = opening < 0 || /^\s*>/.test(text.slice(text.lastIndexOf('\n', opening) + 1));
  return isQuoted ? text.replaceAll(/^(?:[^\S\n]{0,8}>){1,8}/gm, '') : text;
}

/** Undoes what they do to words too, and leaves trimmed lines with single spaces. */
export function plainWords(text: string): string {
  return text
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/(?!-)[\p{Pd}−]/gu, '-')
    .replaceAll(/[“”„‘’]/g, '"')
    .replaceAll('…', '...')
    .replaceAll(/[・、。●○「」『』【】]/g, ' ')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/^[> ]+| $/gm, '');
}
