import { failure, ok, type Result } from '../../base/result.ts';

const LONGEST_NAME = 24;
/** In UTF-16 units, of which one character as a reader sees it may have many. */
export const LONGEST_STORED_NAME = 512;
/** Normalising a run of marks costs the square of its length. Unicode's own limit for safe text is 30. */
const PILE_OF_MARKS = /[\p{M}\p{Grapheme_Extend}]{31}/u;

// Direction overrides would turn the text around a name backwards. Joiners and marks, which scripts need, are fine.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** What two names share if they differ only in case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  // Lower, upper and lower again is what folds ẞ, ß and SS, or σ and ς, together.
  const folded = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
  return folded.replaceAll(INVISIBLE, '').replaceAll(/\s+/g, ' ').trim();
}

let segmenter: Intl.Segmenter | undefined;

/** A name as it is stored and shown. Its length counts characters as a reader sees them. */
export function tidyName(typed: string): Result<string> {
  if (typed.length > LONGEST_STORED_NAME || PILE_OF_MARKS.test(typed)) return failure('name-far-too-long');
  const name = typed.normalize('NFC').trim();
  if (name.length > LONGEST_STORED_NAME) return failure('name-far-too-long');
  if (nameKey(name) === '') return failure('name-empty');
  if (UNPRINTABLE.test(name)) return failure('name-unprintable');
  segmenter ??= new Intl.Segmenter();
  const length = [...segmenter.segment(name)].length;
  if (length > LONGEST_NAME) return failure('name-too-long', { most: LONGEST_NAME, length });
  return ok(name);
}

let sortingLanguage: string | undefined;
let collator: Intl.Collator | undefined;

/** Languages differ in their order of letters: Spanish has "Ñ" after "N". */
export function sortNamesIn(language: string): void {
  if (language !== sortingLanguage) [sortingLanguage, collator] = [language, undefined];
}

/** As a reader would sort them: "Émile" before "Zoe", and "Player 2" before "Player 10". */
export function compareNames(first: string, second: string): number {
  // Making one takes milliseconds, which a start with a single user can do without.
  collator ??= new Intl.Collator(sortingLanguage, { numeric: true });
  return collator.compare(first, second);
}

export const byName = (first: { name: string }, second: { name: string }): number =>
  compareNames(first.name, second.name);
