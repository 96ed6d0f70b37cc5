import { unwrap } from '../base/result.ts';
import type { Arguments, Bridge, CallName, Reply } from '../features/contract.ts';
import { showRefusal } from './ui/notices.ts';

declare global {
  interface Window {
    readonly parlour: Bridge;
  }
}

/** For a caller that shows a refusal in its own place. */
export const bridge = window.parlour;

/** Gives a call's reply, or throws its refusal: for a `Task`. */
export async function ask<Name extends CallName>(name: Name, ...input: Arguments<Name>): Promise<Reply<Name>> {
  return unwrap(await bridge.call(name, ...input));
}

/** Makes a call, and shows any refusal as a notice. Tells whether it went through. */
export async function attempt<Name extends CallName>(name: Name, ...input: Arguments<Name>): Promise<boolean> {
  const result = await bridge.call(name, ...input);
  if (!result.ok) showRefusal(result.error);
  return result.ok;
}
