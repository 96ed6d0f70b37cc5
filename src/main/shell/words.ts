// Where the menus and the system's dialogs turn messages into words.
import { message, type Message, type MessageCode, type ParamsFor } from '../../base/message.ts';
import { english, overEnglish } from '../../locales/english.ts';
import type { LanguageInUse } from '../../features/settings/calls.ts';

let catalogue = english;

export function speak({ language, translation }: LanguageInUse): void {
  catalogue = overEnglish(language, translation);
}

export const say = (said: Message): string => catalogue.format(said);

export const t = <Code extends MessageCode>(code: Code, ...params: ParamsFor<Code>): string =>
  say(message(code, ...params));
