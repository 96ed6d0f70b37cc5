import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { annotatedGameOf, mainGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { addPath, mainLine, setComment } from '../../../../src/features/studies/game-tree.ts';
import { findGames, onlyGame } from '../../../../src/features/game-files/index.ts';
import { playFound } from '../../../../src/features/game-files/readings.ts';
import { writeBoard, writeMoves, writePgn } from '../../../../src/features/game-files/write.ts';
import { replay } from '../../../../src/games/play.ts';
import { games } from '../../../../src/games/registry.ts';
import { playOut, setupOf } from '../../helpers.ts';
import { pathTo } from '../studies/paths.ts';

const readAll = (found) => unwrap(found).map((read) => unwrap(playFound(read)));
const read = (text) => unwrap(onlyGame(findGames(text)));

const CORNER_ROWS = `X${'_'.repeat(26)}OX______XO${'_'.repeat(27)}`.match(/.{8}/g);

describe('what Parlour writes', () => {
  const BOARDS = [
    ['reversi', { size: 8 }],
    ['reversi', { size: 6, passing: 'free' }],
    ['reversi', { size: 10 }],
    ['reversi', { board: CORNER_ROWS, turn: 1 }],
    ['reversi', { radius: 3 }],
    ['reversi', { board: ['XO', '_OX', 'O_'], passing: 'forced' }],
    ['connect4', {}],
    ['filler', { seed: 3, preset: 'classic' }],
  ];
  const WORDS = [
    'a } b { c',
    '[Event "x"] &#125;',
    '(;GM[2]) \\ 1-0',
    '“Zoë” – 昨日 👩‍👧',
    'PLR1-2HG37-MG',
    '> 50% ; f5',
  ];

  function randomGame(gameId, choices, random) {
    const game = games[gameId];
    const setup = setupOf(game, choices);
    let { tree } = annotatedGameOf({ gameId, setup, moves: [] });
    for (let lines = random.below(5); lines > 0; lines--) {
      const path = pathTo(tree, random.below(tree.nodes.length + 1) - 1);
      const rest = playOut(game, unwrap(replay(game, setup, path)).state, random).slice(0, random.below(70));
      tree = unwrap(addPath(tree, [...path, ...rest.map(({ move }) => move)]));
      tree = unwrap(setComment(tree, pathTo(tree, random.below(tree.nodes.length + 1) - 1), random.pick(WORDS)));
    }
    const { winner } = unwrap(replay(game, setup, mainLine(tree))).state;
    const details = {
      names: [random.pick(WORDS), null],
      event: random.pick(WORDS),
      date: random.pick(['2024-02-29', '1999', null]),
    };
    return {
      gameId,
      setup,
      tree,
      ...details,
      winner: winner ?? random.pick([0, 1, 'draw', null]),
      startPly: Math.min(2, mainLine(tree).length),
    };
  }

  it.each(BOARDS)('is read back the same, for %s %j', (gameId, choices) => {
    const random = new Random(1);
    const written = range(8).map(() => randomGame(gameId, choices, random));
    expect(readAll(findGames(written.map(writePgn).join('\n')))).toEqual(written);
    for (const game of written.map(mainGameOf)) {
      expect(mainGameOf(read(writeMoves(game))), writeMoves(game)).toEqual(game);
      const board = writeBoard(game);
      if (board === null) continue;
      const { cells, turn } = unwrap(replay(games[gameId], game.setup, game.moves)).state;
      const start = games[gameId].rules.start(read(board).setup);
      expect([start.cells, turn ?? start.turn]).toEqual([cells, start.turn]);
    }
  });

  it('holds all that an opened PGN held', () => {
    const roster =
      '[Event "A"]\n[Site "Oslo"]\n[Date "2024.??.??"]\n[Round "3"]\n[White "Bo"]\n[Black "Ann"]\n[Result "*"]';
    const moves = '1. f5?! $14 {One\n\n> Two\n\n&#91;Event "x"]} 1... d6 $1 *';
    const text = `${roster}\n[BlackElo "1900"]\n[Game "reversi"]\n[Size "8"]\n\n${moves}\n`;
    expect(writePgn(read(text))).toBe(text);
    expect(setComment(read(text).tree, ['f5'], '').value.nodes[0]).toEqual({ ply: 1, move: 'f5', glyphs: '?! $14' });
  });

  it('is what other programs expect', () => {
    const game = read('[Black "Ann"]\n1. f5 d6 (1... f6) 2. c3 {Good} 1-0');
    expect(writeMoves(mainGameOf(game))).toBe('f5d6c3');
    expect(writeMoves(mainGameOf(read('4 4 5 3')))).toBe('4453');
    expect(writePgn(game)).toMatch(
      /^\[Event "\?"\]\n.*\[Black "Ann"\].*\n\n1\. f5 d6 \(1\.\.\. f6\) 2\. c3 \{Good\} 1-0\n$/s,
    );
  });
});
