import { message, type Message, type MessageCode, type ParamsFor } from './message.ts';

/** The outcome of something that bad input can spoil. `error` is meant for the person who gave that input. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: Message;
}

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const failWith = (error: Message): Failure => ({ ok: false, error });

export const failure = <Code extends MessageCode>(code: Code, ...params: ParamsFor<Code>): Failure =>
  failWith(message(code, ...params));

/** A "no" that is meant for the user, as opposed to a fault in the program. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.params ? `${reason.code} ${JSON.stringify(reason.params)}` : reason.code);
    this.reason = reason;
  }
}

export const refusal = <Code extends MessageCode>(code: Code, ...params: ParamsFor<Code>): Refusal =>
  new Refusal(message(code, ...params));

/** The value of a result. Throws its error as a `Refusal`. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}
