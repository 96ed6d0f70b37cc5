import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'node:path';
import { inProject } from './paths.mjs';

const CODES = { GenericName: 'desktop-generic-name', Comment: 'desktop-comment', Keywords: 'desktop-keywords' };

function argumentsFrom(file, suffix) {
  // Not imported above, since this file is loaded before set-up has installed anything.
  const { FluentBundle, FluentResource } = createRequire(import.meta.url)('@fluent/bundle');
  const bundle = new FluentBundle('en');
  bundle.addResource(new FluentResource(readFileSync(file, 'utf8')));
  return Object.entries(CODES)
    .filter(([, code]) => bundle.hasMessage(code))
    .map(
      ([key, code]) => `-c.linux.desktop.entry.${key}${suffix}=${bundle.formatPattern(bundle.getMessage(code).value)}`,
    );
}

/** The words of the Linux desktop entry in every language, as arguments for electron-builder. */
export function desktopEntryArguments() {
  const inLocales = (...parts) => inProject('src', 'locales', ...parts);
  const translated = readdirSync(inLocales('translations')).flatMap((file) =>
    argumentsFrom(inLocales('translations', file), `[${parse(file).name.replace('-', '_')}]`),
  );
  return [...argumentsFrom(inLocales('en', 'desktop.ftl'), ''), ...translated];
}
