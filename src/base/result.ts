/** The outcome of something that bad input can spoil. `error` is a sentence for the person who gave that input. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: string;
}

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });
export const failure = (error: string): Failure => ({ ok: false, error });

/** A "no" that is meant for the user, as opposed to a fault in the program. */
export class Refusal extends Error {}

/** The value of a result. Throws its error as a `Refusal`. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}
