// English for tests, scripts and benchmarks, which may run without a bundler.
import { englishSources } from '../build/lib/message-types.mjs';
import { Catalogue } from '../src/base/catalogue.ts';
import { Refusal } from '../src/base/result.ts';

export const english = new Catalogue('en', englishSources());

export const say = (message) => english.format(message);

/** A result's value. Its error is thrown in English, for a test to match. */
export function unwrapInEnglish(result) {
  if (!result.ok) throw new Error(say(result.error));
  return result.value;
}

/** The sentence that `action` is refused with. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return say(error.reason);
    throw error;
  }
  throw new Error('It was not refused.');
}
