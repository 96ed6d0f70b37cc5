import type { Catalogue } from '../base/catalogue.ts';
import type { Message } from '../base/message.ts';
import { english, overEnglish } from '../locales/english.ts';
import { readTranslation } from '../locales/translations.ts';

/** The marks that the catalogue puts around right-to-left text. Programs read this output, so it goes without them. */
const ISOLATES = /[\u2068\u2069]/g;

export type Say = (said: Message) => string;

const sayFrom =
  (catalogue: Catalogue): Say =>
  (said) =>
    catalogue.format(said).replaceAll(ISOLATES, '');

/** The engine protocol speaks nothing else. */
export const inEnglish = sayFrom(english);

export const inLanguage = (language: string): Say => sayFrom(overEnglish(language, readTranslation(language)));
