import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { annotatedGameOf, annotatedGameSchema } from '../../../../src/features/studies/annotated-game.ts';
import {
  addPath,
  branchesAlong,
  commentAt,
  deletePath,
  indexOf,
  isWellFormed,
  lineThrough,
  mainLine,
  MOST_TREE_MOVES,
  movesAfter,
  promotePath,
  replayTree,
  setComment,
  treeOf,
} from '../../../../src/features/studies/game-tree.ts';
import { games } from '../../../../src/games/registry.ts';
import { say } from '../../../words.ts';
import { pathTo } from './paths.ts';

const treeWith = (...lines) => lines.reduce((tree, line) => unwrap(addPath(tree, [...line])), treeOf([]));
const pathsOf = (tree) => tree.nodes.map((_, index) => pathTo(tree, index).join(''));
const TREE = treeWith('4453', '4435', '41', '4436');

describe('a game tree', () => {
  it('tells the other moves at each step of a line, and none from another line', () => {
    const siblingsAlong = (line) => branchesAlong(TREE, [...line]).map(({ siblings }) => siblings.join(''));
    expect(siblingsAlong('4453')).toEqual(['4', '41', '53', '3']);
    expect(siblingsAlong('4436')).toEqual(['4', '41', '53', '56']);
    expect(siblingsAlong('41')).toEqual(['4', '41']);
  });

  it('branches at a side move, and keeps the main line', () => {
    expect(mainLine(TREE).join('')).toBe('4453');
    expect([movesAfter(TREE, ['4']), movesAfter(TREE, [...'443'])]).toEqual([[...'41'], [...'56']]);
    expect(lineThrough(TREE, [...'443']).join('')).toBe('4435');
    expect(indexOf(TREE, [...'415'])).toBeNull();
  });

  it('promotes and deletes a line', () => {
    expect(promotePath(TREE, [...'4436'])).toEqual(treeWith('4436', '4435', '4453', '41'));
    expect(deletePath(TREE, [...'445'])).toEqual(treeWith('4435', '4436', '41'));
  });

  it('sets and removes comments', () => {
    const commented = unwrap(setComment(unwrap(setComment(TREE, [], 'Club\nnight')), [...'41'], ' Odd '));
    expect([commentAt(commented, []), commentAt(commented, [...'41'])]).toEqual(['Club night', 'Odd']);
    expect(unwrap(setComment(unwrap(setComment(commented, [], '')), [...'41'], ' '))).toStrictEqual(TREE);
    expect(say(setComment(TREE, [], 'a'.repeat(20_001)).error)).toContain('at most 20,000 characters');
  });

  it('loses no line in a promotion, and only those that follow in a deletion', () => {
    const line = fc.string({ unit: fc.constantFrom(...'123'), minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(fc.array(line, { minLength: 1 }), (lines) => {
        const [tree, last] = [treeWith(...lines), lines.at(-1)];
        const [promoted, cut] = [promotePath(tree, [...last]), deletePath(tree, [...last])];
        expect([tree, promoted, cut].every(isWellFormed)).toBe(true);
        expect(mainLine(promoted)).toEqual(lineThrough(tree, [...last]));
        expect(pathsOf(promoted).sort()).toEqual(pathsOf(tree).sort());
        expect(pathsOf(cut)).toEqual(pathsOf(tree).filter((path) => !path.startsWith(last)));
      }),
    );
  });

  it('stops growing at its limit', () => {
    const longest = treeOf(range(MOST_TREE_MOVES).map(String));
    expect(mainLine(longest)).toHaveLength(MOST_TREE_MOVES);
    expect(addPath(longest, ['x']).error.code).toBe('tree-too-large');
  });

  it('is replayed in every variation', () => {
    expect(unwrap(replayTree(games.connect4, {}, TREE)).map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 1, 1]);
    expect(say(replayTree(games.connect4, {}, treeWith('44', '48')).error)).toMatch(/^Move 2: "8"/);
  });

  it.each([[[1, 3]], [[2]], [[1, 1]], [[0]]])('does not cross the bridge with the plies %j', (plies) => {
    const game = annotatedGameOf({ gameId: 'connect4', setup: {}, moves: ['4'] });
    const tree = { nodes: plies.map((ply) => ({ ply, move: '4' })) };
    expect([game, { ...game, tree }].map((each) => annotatedGameSchema.safeParse(each).success)).toEqual([true, false]);
  });
});
