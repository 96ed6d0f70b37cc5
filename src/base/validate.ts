import { z } from 'zod';
import { excerpt, message, type Message } from './message.ts';
import { failWith, ok, type Result } from './result.ts';

/** A schema's option that gives the message to refuse with. Zod carries only strings, so it travels as JSON. */
export const orSay = (problem: Message): { error: string } => ({ error: JSON.stringify(problem) });

/** What is wrong, for a schema that has no message of its own. */
function problemOf(issue: z.core.$ZodRawIssue): Message {
  switch (issue.code) {
    case 'unrecognized_keys':
      return message('no-such-field', { field: excerpt(issue.keys[0]) });
    case 'invalid_type':
      return message('wrong-type', { expected: issue.expected });
    case 'invalid_value':
      return message('not-an-option', { options: issue.values.map(String).join(', ') });
    case 'too_big':
      return message('too-big', { kind: issue.origin, most: Number(issue.maximum) });
    case 'too_small':
      return message('too-small', { kind: issue.origin, least: Number(issue.minimum) });
    default:
      return message('invalid-input');
  }
}

/** Checks outside input against a schema. The error names the first thing wrong with it. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const general = new Set<string>();
  const error = (issue: z.core.$ZodRawIssue): string => {
    const text = orSay(problemOf(issue)).error;
    general.add(text);
    return text;
  };
  const parsed = schema.safeParse(input, { error });
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const problem = JSON.parse(issue.message) as Message;
  // A general message does not say which field it means, as a schema's own does.
  const needsField = general.has(issue.message) && issue.path.length > 0;
  return failWith(needsField ? message('in-field', { field: excerpt(issue.path.join('.')), problem }) : problem);
}

/** Lets a schema's `transform` be a function that returns a `Result`. */
export function orIssue<Input, Output>(
  convert: (input: Input) => Result<Output>,
): (input: Input, context: z.RefinementCtx) => Output {
  return (input, context) => {
    const result = convert(input);
    if (result.ok) return result.value;
    context.addIssue({ code: 'custom', message: orSay(result.error).error });
    return z.NEVER;
  };
}

/** `name` is what the number is called at the start of a sentence. */
export function wholeNumber(name: Message | string, least: number, most: number): z.ZodNumber {
  const error = orSay(message('not-a-whole-number', { name, least, most }));
  return z.int(error).min(least, error).max(most, error);
}

export const seatSchema = z.literal([0, 1], orSay(message('not-a-seat')));
export const seedSchema = wholeNumber(message('the-seed'), 0, 2 ** 32 - 1);
