import { z } from 'zod';
import { takes, takesNothing } from '../call.ts';
import { idSchema } from '../schemas.ts';

export const languageSchema = z.string().max(35);

export interface LanguageInUse {
  readonly language: string;
  /** Its Fluent text, which is empty for English. */
  readonly translation: string;
  readonly languages: readonly string[];
  /** The system's, such as "NL", or empty. It sets the order of a date and the first day of the week. */
  readonly region: string;
}

export const languageCalls = {
  getLanguage: takesNothing.gives<LanguageInUse>(),
  /** For the user who is logged in, or else for the welcome screen. */
  setLanguage: takes({ language: languageSchema }).gives(),
  /** Has the welcome screen speak the language of one who is logging in, or with null its own again. */
  greet: takes({ userId: idSchema.nullable() }).gives(),
};
