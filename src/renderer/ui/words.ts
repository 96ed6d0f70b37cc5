// Where the page turns messages into words. Call these while rendering, never while a module loads.
import type { TemplateResult } from 'lit';
import { message, type Message, type MessageCode, type Param, type ParamsFor } from '../../base/message.ts';
import { english } from '../../locales/english.ts';
import { Observable } from './observable.ts';

/** That of the language in use. settings/language.ts sets it, and every element renders again when it changes. */
export const catalogue = new Observable(english);

/** For `Intl`. */
export const language = (): string => catalogue.value.language;

/** The words for a message that came as data. A string, such as a user's name, stays as it is. */
export const say = (said: Message | string): string => (typeof said === 'string' ? said : catalogue.value.format(said));

/** The words for one of the page's own messages. */
export const t = <Code extends MessageCode>(code: Code, ...params: ParamsFor<Code>): string =>
  say(message(code, ...params));

/** A character that no text has, to hold a template's place while the sentence is formatted. */
const SLOT = '\uffff';

const isTemplate = (param: Param | TemplateResult): param is TemplateResult =>
  typeof param === 'object' && 'strings' in param;

/** Like `t`, for a sentence with markup in it: a parameter may be a template, such as a key cap or a link. */
export function tHtml<Code extends MessageCode>(
  code: Code,
  ...[given]: ParamsFor<Code, Param | TemplateResult>
): (string | TemplateResult)[] {
  const templates: TemplateResult[] = [];
  const params = Object.entries<Param | TemplateResult>(given ?? {}).map(
    ([name, param]) => [name, isTemplate(param) ? `${SLOT}${templates.push(param) - 1}${SLOT}` : param] as const,
  );
  return say({ code, params: Object.fromEntries(params) })
    .split(new RegExp(`${SLOT}(\\d+)${SLOT}`))
    .map((piece, index) => (index % 2 === 0 ? piece : templates[Number(piece)]));
}
