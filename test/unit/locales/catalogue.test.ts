import { globSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { englishSources, messagesIn } from '../../../build/lib/message-types.mjs';
import { inProject } from '../../../build/lib/paths.mjs';
import { Catalogue } from '../../../src/base/catalogue.ts';
import { excerpt } from '../../../src/base/message.ts';
import { english } from '../../words.ts';

const messages = englishSources().flatMap(messagesIn);

describe('the English catalogue', () => {
  it('has no message that the source does not use', () => {
    const files = globSync([
      inProject('src', '**', '*.ts'),
      inProject('build', 'lib', 'linux-desktop.mjs'),
      inProject('build', 'linux', '*.xml'),
    ]).filter((file) => !file.endsWith('.d.ts'));
    const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
    const written = new Set(source.match(/(?<=')[\w-]+(?=')/g));
    // A code such as `level-${level}` is built from a union, which the type checker follows.
    const built = source.match(/(?<=`)[a-z][\w-]*-(\$\{[^}`]+\}[\w-]*)+(?=`)/g);
    const families = new RegExp(`^(${built.map((code) => code.replaceAll(/\$\{.+?\}/g, '.+')).join('|')})$`);
    expect(messages.map(([code]) => code).filter((code) => !written.has(code) && !families.test(code))).toEqual([]);
  });

  it('formats every message', () => {
    for (const [code, names] of messages) {
      const params = Object.fromEntries(names.map((name) => [name, 2]));
      expect(english.format({ code, params }), code).toMatch(/\S/);
    }
  });
});

describe('a catalogue', () => {
  const source = 'hello = Hello, { $who }.\nguest = Guest\nmargin = { SIGNED($by, decimals: 1) }';
  const hello = (who) => new Catalogue('en', [source]).format({ code: 'hello', params: { who } });

  it('takes messages and lists as parameters', () => {
    expect(hello(['Ada', { code: 'guest' }, 1200])).toBe('Hello, Ada, Guest and 1200.');
  });

  it('keeps a name as text, and from reordering its sentence', () => {
    expect(hello('{ $who }')).toBe('Hello, { $who }.');
    expect(hello('שלום')).toBe('Hello, \u2068שלום\u2069.');
    expect(hello(excerpt(`a"\n${'b'.repeat(99)}`))).toBe(`Hello, a\\"\\n${'b'.repeat(21)}….`);
  });

  it('writes a sign with a true minus', () => {
    const margin = (by) => new Catalogue('en', [source]).format({ code: 'margin', params: { by } });
    expect([-2.46, 0, 3].map(margin)).toEqual(['−2.5', '0.0', '+3.0']);
  });

  it('lets an entry use others, and falls back on the earlier text of one that is broken', () => {
    const earlier = '# A comment = no entry\n-app = Parlour\nquit = Quit { -app }\nkey = { quit }\nplay = Play';
    const catalogue = new Catalogue('de', [earlier, 'quit =\n    { -app } beenden\nplay = { Spielen']);
    expect(['key', 'play'].map((code) => catalogue.format({ code }))).toEqual(['Parlour beenden', 'Play']);
  });

  it('throws for a missing message or parameter', () => {
    const catalogue = new Catalogue('en', [source]);
    expect(() => catalogue.format({ code: 'absent' })).toThrow('absent');
    expect(() => catalogue.format({ code: 'hello' })).toThrow('$who');
  });
});
