/** Whether a letter left out, added or changed, or two swapped, is all that sets the words apart. */
function differByOneSlip(typed: string, word: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const [typedRest, wordRest] = [typed.slice(same), word.slice(same)];
  return (
    typedRest.slice(1) === wordRest.slice(1) ||
    typedRest.slice(1) === wordRest ||
    typedRest === wordRest.slice(1) ||
    typedRest === wordRest.charAt(1) + wordRest.charAt(0) + wordRest.slice(2)
  );
}

/** The one of `words`, which are in lower case, that `typed` is a slip for. */
export function likelyMeant(typed: string, words: readonly string[]): string | null {
  return words.find((word) => differByOneSlip(typed.toLowerCase(), word)) ?? null;
}
