// Where the menus and the system's dialogs turn messages into words.
import { message, type Message, type MessageCode, type ParamsFor } from '../../base/message.ts';
import { english } from '../../locales/english.ts';

export const say = (said: Message): string => english.format(said);

export const t = <Code extends MessageCode>(code: Code, ...params: ParamsFor<Code>): string =>
  say(message(code, ...params));
