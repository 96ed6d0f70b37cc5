/** Sorts `count` moves from `offset` on by their keys at the same places, lowest first. The lists are short. */
export function sortByKeys(moves: Int16Array, keys: Int32Array, offset: number, count: number): void {
  for (let next = offset + 1; next < offset + count; next++) {
    const move = moves[next];
    const key = keys[next];
    let index = next;
    for (; index > offset && keys[index - 1] > key; index--) {
      moves[index] = moves[index - 1];
      keys[index] = keys[index - 1];
    }
    moves[index] = move;
    keys[index] = key;
  }
}
