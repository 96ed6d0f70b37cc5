import { failure, ok, type Result } from '../base/result.ts';

const LONGEST_NAME = 24;

// Direction overrides would turn the text around a name backwards. Joiners and marks, which scripts need, are fine.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** What two names share if they differ only in case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  // Lower, upper and lower again is what folds ẞ, ß and SS, or σ and ς, together.
  const folded = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
  return folded.replaceAll(INVISIBLE, '').replaceAll(/\s+/g, ' ').trim();
}

/** A name as it is stored and shown. Its length counts characters as a reader sees them. */
export function tidyName(typed: string): Result<string> {
  const name = typed.normalize('NFC').trim();
  if (nameKey(name) === '') return failure('name-empty');
  if (UNPRINTABLE.test(name)) return failure('name-unprintable');
  const length = [...new Intl.Segmenter().segment(name)].length;
  if (length > LONGEST_NAME) return failure('name-too-long', { most: LONGEST_NAME, length });
  return ok(name);
}

let collator: Intl.Collator | undefined;

/** As a reader would sort them: "Émile" before "Zoe", and "Player 2" before "Player 10". */
export function compareNames(first: string, second: string): number {
  // Making one takes milliseconds, which a start with a single user can do without.
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return collator.compare(first, second);
}

export const byName = (first: { name: string }, second: { name: string }): number =>
  compareNames(first.name, second.name);
