import { Catalogue } from '../base/catalogue.ts';

const files = import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true });

export const english = new Catalogue('en', Object.values(files));
