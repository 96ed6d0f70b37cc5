import type { Message } from '../../base/message.ts';
import { failure, failWith, ok, Refusal, type Result, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import type { Call, Handlers } from '../../features/call.ts';
import { type CallName, type Calls, calls } from '../../features/contract.ts';

export type Dispatch = (name: unknown, input: unknown) => Promise<Result<unknown>>;

const isCallName = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(calls, name);

/** Checks each call against the contract before its handler sees it. `explain` turns a fault into a message. */
export function createDispatch(handlers: Handlers<Calls>, explain: (fault: unknown) => Message): Dispatch {
  return async (name, input) => {
    if (!isCallName(name)) return failure('no-such-call');
    const call: Call = calls[name];
    const handle = handlers[name] as (input: unknown) => unknown;
    try {
      return ok(await handle(unwrap(validate(call.input, input))));
    } catch (error) {
      return failWith(error instanceof Refusal ? error.reason : explain(error));
    }
  };
}
