import { expect, it } from 'vitest';
import { desktopEntryArguments, translatedXml } from '../../../build/lib/linux-desktop.mjs';
import { listLanguages } from '../../../src/locales/translations.ts';

const count = (text, part) => text.split(part).length - 1;

it("gives a Linux desktop Parlour's words in every language", () => {
  const [types, page] = ['mime-types.xml', 'metainfo.xml'].map(translatedXml);
  const { length } = listLanguages();
  expect(types + page).not.toContain('message=');
  expect(count(types, '</comment>')).toBe(count(types, '</mime-type>') * length);
  expect([count(page, '</summary>'), count(page, '</p>')]).toEqual([length, 2 * length]);
  expect(types).toContain('<comment>Othello games (GGF)</comment>');
  expect(types).toContain('<comment xml:lang="pt_BR">Partidas de Othello (GGF)</comment>');
  expect(desktopEntryArguments()).toContain('-c.linux.desktop.entry.GenericName[de]=Brettspiele');
});
