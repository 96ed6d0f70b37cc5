/** Compares lists of scores, the first that differs deciding, so that the highest sorts first. */
export function highestFirst(first: readonly number[], second: readonly number[]): number {
  const index = first.findIndex((score, each) => score !== second[each]);
  return index < 0 ? 0 : second[index] - first[index];
}

/** Equal items keep their order. */
export const sortedByScores = <Item>(items: readonly Item[], scoresOf: (item: Item) => number[]): Item[] =>
  items
    .map((item) => ({ item, scores: scoresOf(item) }))
    .sort((a, b) => highestFirst(a.scores, b.scores))
    .map(({ item }) => item);
