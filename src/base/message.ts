import type { MessageParams } from '../locales/messages.generated.d.ts';

export type MessageCode = keyof MessageParams;

/** A message inside another is formatted first, and an array becomes "a, b and c". */
export type Param = string | number | Message | readonly Param[];

/** Something to say, as plain data. Only the page, the shell and the terminal turn it into words. */
export interface Message {
  readonly code: MessageCode;
  readonly params?: Readonly<Record<string, Param>>;
}

/** The parameters that the catalogue's entry for `Code` uses, as an argument list: empty if it uses none. */
export type ParamsFor<Code extends MessageCode, Value = Param> = [MessageParams[Code]] extends [never]
  ? []
  : [params: Readonly<Record<MessageParams[Code], Value>>];

export function message<Code extends MessageCode>(code: Code, ...[params]: ParamsFor<Code>): Message {
  return params ? { code, params } : { code };
}

const LONGEST_EXCERPT = 24;

/** Somebody's input, to stand between quotation marks in a message: escaped, and cut short if it is long. */
export function excerpt(text: string): string {
  const shown = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : text;
  return JSON.stringify(shown).slice(1, -1);
}
