// The languages beside English. Each is a folder, which is read only when it is chosen.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { excerpt } from '../base/message.ts';
import { failure, ok, type Result } from '../base/result.ts';

/** The build copies it to lie beside the bundles, as it lies beside this file. */
const FOLDER = join(import.meta.dirname, 'translations');

export const ENGLISH = 'en';

/** Their language tags, English first. */
export const listLanguages = (): string[] => [
  ENGLISH,
  ...readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort(),
];

/** The Fluent text that goes over the English one. */
export function readTranslation(language: string): string {
  if (language === ENGLISH) return '';
  const files = readdirSync(join(FOLDER, language)).filter((file) => file.endsWith('.ftl'));
  return files.map((file) => readFileSync(join(FOLDER, language, file), 'utf8')).join('\n');
}

/** Ours for a tag such as "pt_br" or "es-MX": the very one, or else another variety of its language. */
export function matchLanguage(wanted: string): string | null {
  const tag = wanted.toLowerCase().replace('_', '-');
  const languages = listLanguages();
  const isOfKind = (language: string): boolean => language.split('-')[0] === tag.split('-')[0];
  return languages.find((language) => language.toLowerCase() === tag) ?? languages.find(isOfKind) ?? null;
}

/** The language that `--language` names, or null if it is not among `args`. */
export function languageOption(args: readonly string[]): Result<string | null> {
  const { language } = parseArgs({ args: [...args], options: { language: { type: 'string' } }, strict: false }).values;
  if (language === undefined) return ok(null);
  if (typeof language !== 'string') return failure('option-needs-value', { option: '--language' });
  const found = matchLanguage(language);
  return found
    ? ok(found)
    : failure('language-unknown', { text: excerpt(language), languages: listLanguages().join(', ') });
}
