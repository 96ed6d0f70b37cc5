import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { englishSources, messagesIn } from '../../../build/lib/message-types.mjs';
import { inProject } from '../../../build/lib/paths.mjs';
import { overEnglish } from '../../../src/locales/english.ts';
import { listLanguages, matchLanguage, readTranslation } from '../../../src/locales/translations.ts';
import { run } from '../cli/terminal.ts';

const untranslated = new Map(messagesIn(readFileSync(inProject('src', 'locales', 'en', 'protocol.ftl'), 'utf8')));
const wanted = new Map(
  englishSources()
    .flatMap(messagesIn)
    .filter(([code]) => !untranslated.has(code)),
);

describe.each(listLanguages().slice(1))('the catalogue of %s', (language) => {
  const messages = messagesIn(readTranslation(language));
  const found = new Map(messages);

  it('has every message of the English one, once, and no other', () => {
    expect(
      [...wanted.keys()].filter((code) => !found.has(code)),
      'missing',
    ).toEqual([]);
    expect(
      [...found.keys()].filter((code) => !wanted.has(code)),
      'left over',
    ).toEqual([]);
    expect(messages).toHaveLength(found.size);
  });

  it('uses the same parameters', () => {
    const differs = ([code, names]) => wanted.has(code) && names.join() !== wanted.get(code).join();
    expect(messages.filter(differs)).toEqual([]);
  });

  it('formats every message, for one and for many', () => {
    const catalogue = overEnglish(language, readTranslation(language));
    for (const [code, names] of messages) {
      for (const value of [1, 5]) {
        const params = Object.fromEntries(names.map((name) => [name, value]));
        expect(catalogue.format({ code, params }), code).toMatch(/\S/);
      }
    }
  });
});

it('says in English what a translation lacks', () => {
  const catalogue = overEnglish('es', 'cancel = Cancelar');
  expect(['cancel', 'close'].map((code) => catalogue.format({ code }))).toEqual(['Cancelar', 'Close']);
});

it('finds a language by any spelling or variety of its tag', () => {
  const tags = ['es', 'ES-mx', 'pt_br', 'pt-PT', 'en-GB', 'it', '', '../es'];
  expect(tags.map(matchLanguage)).toEqual(['es', 'es', 'pt-BR', 'pt-BR', 'en', null, null, null]);
});

describe('the terminal', () => {
  const spanish = overEnglish('es', readTranslation('es'));

  it.each(['--language=es', '--language es'])('plays in the language of %s', (option) => {
    const { output, warnings } = run(`play connect4 human human ${option}`, ['quit']);
    expect(output).toContain(spanish.format({ code: 'terminal-unfinished' }));
    expect([output.includes('unfinished'), warnings]).toEqual([false, []]);
  });

  it('refuses a language that it does not speak, and keeps the engine in English', () => {
    expect(run('play connect4 --language=xx')).toMatchObject({
      exitCode: 2,
      warnings: [expect.stringContaining('en, de, es')],
    });
    const { output } = run('engine --language=es', ['{"op":"state","game":"connect4","moves":["9"]}']);
    expect(JSON.parse(output).error).toContain('is not a column');
  });
});
