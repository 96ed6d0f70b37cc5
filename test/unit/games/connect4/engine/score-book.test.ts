import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Position } from '../../../../../src/games/connect4/engine/position.ts';
import { Proof } from '../../../../../src/games/connect4/engine/proof.ts';
import { ScoreBook, scoreBook } from '../../../../../src/games/connect4/engine/score-book.ts';
import { Solver } from '../../../../../src/games/connect4/engine/solver.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { carefulLine, mirror } from '../positions.ts';

describe('a book of scores', () => {
  it('gives back what it was given once it is written and read, in the mirror too, and nothing else', () => {
    const lines = range(900).map((seed) => carefulLine(seed % 7, seed));
    const scoreFor = (line) => (Position.after(line).key() % 37) - 18;
    const added = new Set();
    const book = new ScoreBook();
    for (const line of lines.slice(0, 500)) {
      book.add(Position.after(line), scoreFor(line));
      added.add(Position.after(line).key());
    }
    const read = new ScoreBook(JSON.parse(JSON.stringify(book.pages())));
    expect(lines.map((line) => read.scoreOf(Position.after(mirror(line))))).toEqual(
      lines.map((line) => (added.has(Position.after(line).key()) ? scoreFor(line) : null)),
    );
  });

  it('knows a move that ends the game, or lets the reply end it, however empty it is', () => {
    const scoreOf = (line, column) => new ScoreBook().scoreOfMove(Position.after(line), column);
    expect([scoreOf('112233', 3), scoreOf('11223', 6), scoreOf('11223', 3)]).toEqual([18, -18, null]);
  });

  it('spares the solver most of a search that it holds the positions below', () => {
    const position = Position.after(carefulLine(13, 1));
    const solve = (solver, start) => {
      const proof = new Proof(solver, start);
      proof.findScore(new Deadline(Infinity));
      return proof.lower;
    };
    const [alone, teacher, helped] = range(3).map(() => new Solver(16));
    const below = position.safeColumns().map((column) => position.after(column));
    for (const next of below.flatMap((parent) => parent.safeColumns().map((column) => parent.after(column)))) {
      helped.book.add(next, solve(teacher, next));
    }
    helped.recall(position, 2);
    expect(solve(helped, position)).toBe(solve(alone, position));
    expect(helped.nodes).toBeLessThan(alone.nodes / 10);
  });
});

describe('the book of opening scores', () => {
  const scoresIn = (position) => range(7).map((column) => scoreBook().scoreOfMove(position, column));

  it('has the known scores of the first moves, and of the replies to the centre', () => {
    expect(scoresIn(Position.EMPTY)).toEqual([-2, -1, 0, 1, 0, -1, -2]);
    expect(scoresIn(Position.after('4'))).toEqual([-4, -2, -2, -1, -2, -2, -4]);
  });

  it('gives each position the score of its best move', () => {
    const held = range(400)
      .map((seed) => Position.after(carefulLine(1 + (seed % 5), seed)))
      .filter((position) => scoreBook().scoreOf(position) !== null);
    expect(held.length).toBeGreaterThan(80);
    for (const position of held) {
      const known = scoresIn(position).filter((score) => score !== null);
      expect(Math.max(...known)).toBeLessThanOrEqual(scoreBook().scoreOf(position));
      if (known.length === 7) expect(known).toContain(scoreBook().scoreOf(position));
    }
  });

  it('stays under 500 KB', () => {
    expect(JSON.stringify(scoreBook().pages(), null, 1).length).toBeLessThan(500_000);
  });
});
