// A language with long, accented words and no plain Latin letter, so that any English left on a screen stands out.
import { parse, serialize, Transformer } from '@fluent/syntax';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishSources } from '../../../build/lib/message-types.mjs';
import { inProject } from '../../../build/lib/paths.mjs';

/** It borrows Greek's tag, so that dates have no Latin letters either. */
export const MADE_UP = 'el';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķľɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĽṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

class Accents extends Transformer {
  visitTextElement(element) {
    // Doubling these makes English about 30% longer, as German and French are.
    const longer = element.value.replaceAll(/[aeio]/g, '$&$&');
    element.value = longer.replaceAll(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
    return element;
  }
}

/** Copies the built app into `folder`, and adds the language as a contributor would: as a folder. */
export function copyAppWithMadeUpLanguage(folder) {
  for (const part of ['package.json', 'dist']) cpSync(inProject(part), join(folder, part), { recursive: true });
  symlinkSync(inProject('node_modules'), join(folder, 'node_modules'), 'junction');
  const catalogue = new Accents().visit(parse(englishSources().join('\n'), {}));
  const language = join(folder, 'dist', 'translations', MADE_UP);
  mkdirSync(language);
  writeFileSync(join(language, 'everything.ftl'), serialize(catalogue, {}));
  return folder;
}
