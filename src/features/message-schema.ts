import { z } from 'zod';
import type { Message } from '../base/message.ts';
import MESSAGE_PARAMS from '../locales/messages.generated.json' with { type: 'json' };

const paramsOfCode = new Map<unknown, readonly string[]>(Object.entries(MESSAGE_PARAMS));

const isParam = (param: unknown): boolean =>
  Array.isArray(param) ? param.every(isParam) : ['string', 'number'].includes(typeof param) || isMessage(param);

function isMessage(stored: unknown): boolean {
  const { code, params } = Object(stored) as Message;
  const given = Object(params) as object;
  return Boolean(paramsOfCode.get(code)?.every((name) => name in given)) && Object.values(given).every(isParam);
}

/** A message that the catalogue can put into words. */
export const messageSchema = z.custom<Message>(isMessage);
