import { FluentBundle, type FluentFunction, FluentResource } from '@fluent/bundle';
import type { Message, Param } from './message.ts';

const ENTRY_START = /^(?=-?[a-z][\w-]* *=)/im;
const WORD = /[\w-]+/g;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\u200f]/u;

/** Keeps a name in a right-to-left script from reordering the words around it. */
const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

const isList = (param: Param): param is readonly Param[] => Array.isArray(param);

/** What entries may call beside Fluent's own `NUMBER`. */
function functionsFor(language: string): Record<string, FluentFunction> {
  return {
    /** "one", "two", "few" or "other", to choose among "1st", "2nd", "3rd" and "4th". */
    ORDINAL: ([value]) => new Intl.PluralRules(language, { type: 'ordinal' }).select(Number(value.valueOf())),
    /** "+3", "0" or "−2.5", with as many decimals as `decimals` says. */
    SIGNED: ([value], { decimals = 0 }) => {
      const digits = Number(decimals.valueOf());
      const options = {
        signDisplay: 'exceptZero',
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      } as const;
      return Number(value.valueOf()).toLocaleString(language, options).replace('-', '−');
    },
  };
}

/** Turns messages into the words of one language. */
export class Catalogue {
  readonly language: string;
  readonly #bundle: FluentBundle;
  /** The text of each entry, until it is first said. A launch says a few dozen of over a thousand. */
  readonly #unparsed: Map<string, string[]>;

  /** `sources` are Fluent texts. Of two entries with one code the later wins, so a fallback goes first. */
  constructor(language: string, sources: readonly string[]) {
    this.language = language;
    // Fluent's own isolation would put invisible marks around every number too.
    this.#bundle = new FluentBundle(language, { useIsolating: false, functions: functionsFor(language) });
    const entries = sources.flatMap((source) => source.split(ENTRY_START));
    this.#unparsed = Map.groupBy(entries, (entry) => entry.slice(0, entry.indexOf('=')).trimEnd());
  }

  /** Throws if the entry, or a parameter that it uses, is missing. */
  format({ code, params = {} }: Message): string {
    this.#parse(code);
    const pattern = this.#bundle.getMessage(code)?.value;
    if (!pattern) throw new Error(`The catalogue has no message ${code}.`);
    const values = Object.entries(params).map(([name, param]) => [name, this.#valueOf(param)] as const);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(values));
  }

  #parse(code: string): void {
    const text = this.#unparsed.get(code)?.join('\n');
    if (text === undefined) return;
    this.#unparsed.delete(code);
    this.#bundle.addResource(new FluentResource(text), { allowOverrides: true });
    // Any word in it may name another entry.
    for (const [word] of text.matchAll(WORD)) this.#parse(word);
  }

  #valueOf(param: Param): string | number {
    if (typeof param === 'number') return param;
    if (typeof param === 'string') return isolated(param);
    if (!isList(param)) return this.format(param);
    // Parlour's English is British, which puts no comma before "and".
    return new Intl.ListFormat(this.language === 'en' ? 'en-GB' : this.language).format(
      param.map((item) => String(this.#valueOf(item))),
    );
  }
}
