// A game with its variations and comments. It is a flat list, so nothing that walks, checks or sends it recurses.
import type { Choices, Game, Step } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { failure, ok, type Result } from '../../base/result.ts';

export const MOST_TREE_MOVES = 5000;
export const LONGEST_COMMENT = 20_000;
/** In the app, whose main process takes a game in whole at each change. The engine protocol has no such limit. */
const LONGEST_COMMENTS_IN_ALL = 200_000;

export const LONGEST_GLYPHS = 40;

export interface TreeNode {
  /** 1 for a first move. A node follows from the nearest one before it whose ply is one less. */
  readonly ply: number;
  readonly move: string;
  /** A file's judgements of it, as PGN writes them: "?! $14". */
  readonly glyphs?: string;
  readonly comment?: string;
}

export interface GameTree {
  /** On the start. */
  readonly comment?: string;
  /** Depth first: each move, then all that follows from it, its main line first. No two siblings have one move. */
  readonly nodes: readonly TreeNode[];
}

/** A place in a tree: the moves that lead to it. The start is the empty path. */
export type Path = readonly string[];

/** The index that stands for the start, which has no node. */
const START = -1;

const plyAt = ({ nodes }: GameTree, index: number): number => (index === START ? 0 : nodes[index].ply);

/** The index after the last node that follows from the one at `index`. */
function endOf(tree: GameTree, index: number): number {
  let end = index + 1;
  while (end < tree.nodes.length && tree.nodes[end].ply > plyAt(tree, index)) end++;
  return end;
}

function childOf(tree: GameTree, parent: number, move: string): number | null {
  const ply = plyAt(tree, parent) + 1;
  for (let index = parent + 1; tree.nodes[index]?.ply >= ply; index++) {
    if (tree.nodes[index].ply === ply && tree.nodes[index].move === move) return index;
  }
  return null;
}

/** Where in `nodes` the path ends: -1 for the start, and null if the tree does not have it. */
export const indexOf = (tree: GameTree, path: Path): number | null =>
  path.reduce<number | null>((index, move) => (index === null ? null : childOf(tree, index, move)), START);

function requireIndex(tree: GameTree, path: Path): number {
  const index = indexOf(tree, path);
  if (index === null) throw new RangeError(`The tree has no path ${path.join(' ')}`);
  return index;
}

export const treeOf = (moves: Path): GameTree => ({ nodes: moves.map((move, index) => ({ ply: index + 1, move })) });

/** `path`, and then the main line from there to its end. */
export function lineThrough(tree: GameTree, path: Path): string[] {
  const line = [...path];
  for (let next = requireIndex(tree, path) + 1; tree.nodes[next]?.ply === line.length + 1; next++) {
    line.push(tree.nodes[next].move);
  }
  return line;
}

export const mainLine = (tree: GameTree): string[] => lineThrough(tree, []);

/** The moves that the tree has at `path`, the main one first. */
export function movesAfter(tree: GameTree, path: Path): string[] {
  const index = requireIndex(tree, path);
  const following = tree.nodes.slice(index + 1, endOf(tree, index));
  return following.filter(({ ply }) => ply === path.length + 1).map(({ move }) => move);
}

/** For each move of `path`: its comment, and all the moves that the tree has at that point, the main one first. */
export function branchesAlong({ nodes }: GameTree, path: Path): { comment?: string; siblings: string[] }[] {
  const along = path.map((): { comment?: string; siblings: string[] } => ({ siblings: [] }));
  // How many moves of the way to the last node were those of `path`.
  let followed = 0;
  for (const { ply, move, comment } of nodes) {
    if (ply > followed + 1 || ply > path.length) continue;
    along[ply - 1].siblings.push(move);
    followed = move === path[ply - 1] ? ply : ply - 1;
    if (followed === ply) along[ply - 1].comment = comment;
  }
  return along;
}

/** Adds what the tree lacks of `path`, as the last variation where it branches off. */
export function addPath(tree: GameTree, path: Path): Result<GameTree> {
  let known = path.length;
  while (indexOf(tree, path.slice(0, known)) === null) known--;
  if (known === path.length) return ok(tree);
  const added = treeOf(path).nodes.slice(known);
  if (tree.nodes.length + added.length > MOST_TREE_MOVES) return failure('tree-too-large', { most: MOST_TREE_MOVES });
  const end = endOf(tree, requireIndex(tree, path.slice(0, known)));
  return ok({ ...tree, nodes: tree.nodes.toSpliced(end, 0, ...added) });
}

/** Makes the line through `path` the main line. The other variations keep their order. */
export function promotePath(tree: GameTree, path: Path): GameTree {
  const nodes = [...tree.nodes];
  const promoted = { ...tree, nodes };
  for (let depth = 0; depth < path.length; depth++) {
    if (nodes[depth]?.ply === depth + 1 && nodes[depth].move === path[depth]) continue;
    const index = requireIndex(promoted, path.slice(0, depth + 1));
    nodes.splice(depth, 0, ...nodes.splice(index, endOf(promoted, index) - index));
  }
  return promoted;
}

/** Deletes the last move of `path`, and all that follows from it. The empty path deletes every move. */
export function deletePath(tree: GameTree, path: Path): GameTree {
  const index = requireIndex(tree, path);
  return { ...tree, nodes: index === START ? [] : tree.nodes.toSpliced(index, endOf(tree, index) - index) };
}

export function commentAt(tree: GameTree, path: Path): string {
  const index = requireIndex(tree, path);
  return (index === START ? tree : tree.nodes[index]).comment ?? '';
}

/** Only a blank line parts paragraphs, since files wrap their lines anywhere. */
export const tidyComment = (text: string): string =>
  text.replaceAll(/[\s\p{Cc}]+/gu, (gap) => (gap.indexOf('\n') < gap.lastIndexOf('\n') ? '\n\n' : ' ')).trim();

export function withinCommentLimit(tree: GameTree): Result<GameTree> {
  const length = tree.nodes.reduce((sum, { comment = '' }) => sum + comment.length, tree.comment?.length ?? 0);
  return length > LONGEST_COMMENTS_IN_ALL ? failure('comments-too-long', { most: LONGEST_COMMENTS_IN_ALL }) : ok(tree);
}

/** An empty text removes the comment. */
export function setComment(tree: GameTree, path: Path, text: string): Result<GameTree> {
  const comment = tidyComment(text);
  if (comment.length > LONGEST_COMMENT) return failure('comment-too-long', { most: LONGEST_COMMENT });
  const index = requireIndex(tree, path);
  const check = comment.length > commentAt(tree, path).length ? withinCommentLimit : ok;
  if (index === START) return check({ ...(comment && { comment }), nodes: tree.nodes });
  const { comment: _old, ...node } = tree.nodes[index];
  return check({ ...tree, nodes: tree.nodes.with(index, { ...node, ...(comment && { comment }) }) });
}

/** Whether `tree` has every move of `other`, and every comment, if perhaps with more words. */
export function holdsAllOf(tree: GameTree, other: GameTree): boolean {
  const holds = (at: { comment?: string }, { comment = '' }): boolean => (at.comment ?? '').includes(comment);
  // Where in `tree` the way to the last node went.
  const way = [START];
  return (
    holds(tree, other) &&
    other.nodes.every((node) => {
      const index = childOf(tree, way[node.ply - 1], node.move);
      if (index !== null) way[node.ply] = index;
      return index !== null && holds(tree.nodes[index], node);
    })
  );
}

/** Whether nodes from outside are in the order that `GameTree` asks for. */
export function isWellFormed({ nodes }: GameTree): boolean {
  const siblings = [new Set<string>()];
  return nodes.every(({ ply, move }) => {
    if (ply < 1 || ply > siblings.length || siblings[ply - 1].has(move)) return false;
    siblings[ply - 1].add(move);
    siblings.splice(ply, Infinity, new Set());
    return true;
  });
}

/** Plays each node in turn, and ends with the first move that is refused, which the error names. */
export function* playTree(game: Game, setup: Choices, { nodes }: GameTree): Generator<Result<Step>> {
  const states = [game.rules.start(setup)];
  for (const { ply, move } of nodes) {
    const step = playMove(game, states[ply - 1], move);
    yield step.ok ? step : failure('at-move', { number: ply, problem: step.error });
    if (!step.ok) return;
    states[ply] = step.value.state;
  }
}

/** The step of each node, in the order of `nodes`. */
export function replayTree(game: Game, setup: Choices, tree: GameTree): Result<Step[]> {
  const steps: Step[] = [];
  for (const step of playTree(game, setup, tree)) {
    if (!step.ok) return step;
    steps.push(step.value);
  }
  return ok(steps);
}
