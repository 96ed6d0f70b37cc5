// What a Linux desktop says about Parlour, in every language: its menu entry, its file types and its store page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inCache, inProject } from './paths.mjs';

const ENTRY_CODES = { GenericName: 'desktop-generic-name', Comment: 'desktop-comment', Keywords: 'desktop-keywords' };
const TEMPLATES = ['metainfo.xml', 'mime-types.xml'];
/** In a template, it stands for one such element in each language. */
const PLACEHOLDER = /^( *)<(\w+) message='([\w-]+)'(?: format='(\w+)')?\/>$/gm;

/** Each language's locale, which for English is null, and a function that gives its words if it has them. */
function readLanguages() {
  // Not imported above, since this file is loaded before set-up has installed anything.
  const { FluentBundle, FluentResource } = createRequire(import.meta.url)('@fluent/bundle');
  const read = (locale, ...path) => {
    const bundle = new FluentBundle('en', { useIsolating: false });
    bundle.addResource(new FluentResource(readFileSync(inProject('src', 'locales', ...path, 'desktop.ftl'), 'utf8')));
    const say = (code, params) =>
      bundle.hasMessage(code) && bundle.formatPattern(bundle.getMessage(code).value, params);
    return { locale, say };
  };
  const tags = readdirSync(inProject('src', 'locales', 'translations'));
  return [read(null, 'en'), ...tags.map((tag) => read(tag.replace('-', '_'), 'translations', tag))];
}

/** The words of the desktop entry, as arguments for electron-builder. */
export const desktopEntryArguments = () =>
  readLanguages().flatMap(({ locale, say }) =>
    Object.entries(ENTRY_CODES)
      .filter(([, code]) => say(code))
      .map(([key, code]) => `-c.linux.desktop.entry.${key}${locale ? `[${locale}]` : ''}=${say(code)}`),
  );

/** One of the XML templates in build/linux, with its words. */
export function translatedXml(name) {
  const languages = readLanguages();
  return readFileSync(inProject('build', 'linux', name), 'utf8').replaceAll(
    PLACEHOLDER,
    (_, indent, tag, code, format) =>
      languages
        .filter(({ say }) => say(code, { format }))
        .map(({ locale, say }) => {
          const text = say(code, { format }).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
          return `${indent}<${tag}${locale ? ` xml:lang="${locale}"` : ''}>${text}</${tag}>`;
        })
        .join('\n'),
  );
}

/** Puts them where electron-builder.yml looks. */
export function writeTranslatedXml() {
  mkdirSync(inCache('linux'), { recursive: true });
  for (const name of TEMPLATES) writeFileSync(inCache('linux', name), translatedXml(name));
}
