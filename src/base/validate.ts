import { z } from 'zod';
import { failure, ok, type Result } from './result.ts';
import { quote } from '../games/words.ts';

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path.join('.');
  const problem = issue.code === 'unrecognized_keys' ? `There is no field ${quote(issue.keys[0])}` : issue.message;
  const sentence = problem.endsWith('.') ? problem : `${problem}.`;
  // Zod's own messages do not say which field they mean; ours do.
  const isAnonymous = /^(Invalid|Too (big|small)|There is no field)/.test(problem);
  return field && isAnonymous ? `${field}: ${sentence}` : sentence;
}

/** Checks outside input against a schema. The error names the first thing wrong with it. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : failure(describeIssue(parsed.error.issues[0]));
}

/** Lets a schema's `transform` be a function that returns a `Result`. */
export function orIssue<Input, Output>(
  convert: (input: Input) => Result<Output>,
): (input: Input, context: z.RefinementCtx) => Output {
  return (input, context) => {
    const result = convert(input);
    if (result.ok) return result.value;
    context.addIssue({ code: 'custom', message: result.error });
    return z.NEVER;
  };
}

export function wholeNumber(name: string, least: number, most: number): z.ZodNumber {
  const error = `${name} must be a whole number from ${least} to ${most}.`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export const seatSchema = z.literal([0, 1], { error: 'A seat is 0 or 1.' });
export const seedSchema = wholeNumber('The seed', 0, 2 ** 32 - 1);
