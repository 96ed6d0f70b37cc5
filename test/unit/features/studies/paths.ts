/** The moves that lead to a tree's node at `index`. The start is -1. */
export function pathTo({ nodes }, index) {
  const path = [];
  for (const { ply, move } of nodes.slice(0, index + 1)) path[ply - 1] = move;
  return path.slice(0, nodes[index]?.ply ?? 0);
}
