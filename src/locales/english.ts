import { Catalogue } from '../base/catalogue.ts';

const files = Object.values(import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true }));

export const english = new Catalogue('en', files);

/** A language's catalogue. What its `translation` lacks is said in English. */
export const overEnglish = (language: string, translation: string): Catalogue =>
  translation === '' ? english : new Catalogue(language, [...files, translation]);
