import { z } from 'zod';

/** One call across the bridge: the schema that main checks its input against, and the type of its reply. */
export interface Call<Input extends z.ZodType = z.ZodType, Reply = unknown> {
  readonly input: Input;
  /** Never set: it only carries the type. */
  readonly reply?: Reply;
}

/** Declares a call: `takes({ name: z.string() }).gives<User>()`. */
export function takes<Shape extends z.ZodRawShape>(
  shape: Shape,
): { gives<Reply = void>(): Call<z.ZodObject<Shape, z.core.$strict>, Reply> } {
  return { gives: () => ({ input: z.strictObject(shape) }) };
}

export const takesNothing = {
  gives: <Reply = void>(): Call<z.ZodVoid, Reply> => ({ input: z.void() }),
};

export type ReplyOf<Declared> = Declared extends Call<z.ZodType, infer Reply> ? Reply : never;

/** What main must provide for a group of calls. A handler says no by throwing a `Refusal`. */
export type Handlers<Calls extends Record<string, Call>> = {
  readonly [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
  ) => ReplyOf<Calls[Name]> | Promise<ReplyOf<Calls[Name]>>;
};
