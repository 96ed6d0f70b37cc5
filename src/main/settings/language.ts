import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Listeners } from '../../base/listeners.ts';
import { excerpt } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import { sortNamesIn } from '../../features/accounts/names.ts';
import { ENGLISH, listLanguages, matchLanguage, readTranslation } from '../../locales/translations.ts';
import type { LanguageInUse } from '../../features/settings/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';

/**
 * Which language is in use. It is the first of: the command line's, that of the user who is logged in or logging in,
 * the one chosen on the welcome screen, and the system's.
 * It needs no database, so that a failure to open one is told in that language too.
 */
export class LanguageChoice {
  readonly changes = new Listeners<LanguageInUse>();
  readonly #file: string;
  readonly #systemLanguages: readonly string[];
  #accounts: Accounts | null = null;
  #ofCommandLine: string | null = null;
  #ofVisitor: string | null = null;
  #inUse: LanguageInUse;

  /** `systemLanguages` come the most preferred first. */
  constructor(folder: string, systemLanguages: readonly string[], region = '') {
    this.#inUse = { language: ENGLISH, translation: '', languages: listLanguages(), region };
    this.#file = join(folder, 'language.txt');
    this.#systemLanguages = systemLanguages;
    this.#update();
  }

  get inUse(): LanguageInUse {
    return this.#inUse;
  }

  follow(accounts: Accounts): void {
    this.#accounts = accounts;
    accounts.changes.add(() => this.#update());
    this.#update();
  }

  /** It lasts until Parlour quits or somebody chooses another, and is not stored. */
  overrule(language: string): void {
    this.#ofCommandLine = language;
    this.#update();
  }

  greetIn(language: string | null): void {
    this.#ofVisitor = language;
    this.#update();
  }

  choose(language: string): void {
    const { languages } = this.#inUse;
    if (!languages.includes(language))
      throw refusal('language-unknown', { text: excerpt(language), languages: languages.join(', ') });
    if (this.#accounts?.userId) this.#accounts.changeSettings({ language });
    else writeFileSync(this.#file, language);
    this.#ofCommandLine = null;
    this.#update();
  }

  #update(): void {
    const ofWelcome = existsSync(this.#file) ? readFileSync(this.#file, 'utf8').trim() : null;
    const ofUser = this.#accounts?.userId ? this.#accounts.settings.language : this.#ofVisitor;
    const wanted = [this.#ofCommandLine, ofUser, ofWelcome, ...this.#systemLanguages];
    const language = wanted.map((tag) => tag && matchLanguage(tag)).find(Boolean) || ENGLISH;
    sortNamesIn(language);
    if (language === this.#inUse.language) return;
    this.#inUse = { ...this.#inUse, language, translation: readTranslation(language) };
    this.changes.tell(this.#inUse);
  }
}
